# Spanish. en.yaml says what each key is for.
name: nombre, título, carta
text: texto, reglas, efecto, habilidad, descripción
flavor: ambientación, cita, sabor
type: tipo, categoría
cost: coste, costo, precio
image: imagen, ilustración
icon: icono
back: reverso, dorso
question: pregunta
answer: respuesta, respuesta correcta, correcta
copies: cantidad, copias
perhaps_name: palabra
plainly_text: efectos
perhaps_text: contenido, significado
perhaps_type: clase
copies_among_words: copias
after_a_role: de la carta, de carta
row_numbers: número
frames: marco, fondo
totals: suma, totales
notes: nota, notas, comentario, comentarios, observación, observaciones, anotación, anotaciones
notes_for_players: cata
not_for_print: no imprimir
internal: interno
external: externo
status: estado
stages: hecho, terminado
sure_stages: borrador
icons:
  coin: moneda
  heart: vida

sheets:
  old: antiguo, antiguos, antiguas, viejo, viejas, copia, respaldo, descartadas, borrador, plantilla, pruebas
  export: exportar, exportación, impresión
  notes: nota, notas, instrucciones, leyenda, léeme, ajustes, configuración, reglas
  sums: estadísticas, equilibrio, balanceo, cálculos, totales, resumen
  lookups: listas, glosario
sheet_fillers: carta, cartas, hoja
flash:
  term: anverso, palabra, término, concepto
  meaning: reverso, significado, definición, traducción
  reading: pronunciación
  example: ejemplo
  languages: español, inglés, francés, alemán, japonés, chino
nesting:
  cards: cartas, tarjetas, preguntas
  perhaps_cards: palabras
  groups: nivel, grupo, palo
  difficulties: fácil, medio, difícil
  metadata: autor, descripción, idioma
  parts: acciones, ataques, habilidades
  amounts: valor, cantidad
  units: unidad
  kinds: tipo
  statistics: estadísticas, atributos
quiz:
  option: opción, alternativa
  answer: respuesta
  options: opciones, alternativas
  answers: respuestas
  wrong: falsa*
  right: correcta, correctas, correcto
  category: categoría, tema
  explanation: explicación
in_brackets: opcional, nombre, jugador, en blanco, blanco, ejemplo
switches: imprimir, incluir
usual_backs: estándar
doubtful:
  dates: fecha
  settings: parámetro, parámetros, archivo, fichero, código
  orders: orden, posición
  records: creado, modificado, actualizado
  makers: autor, creador
