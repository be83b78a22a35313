# Portuguese. en.yaml says what each key is for.
name: nome, título, carta
text: texto, efeito, regras, habilidade, descrição
flavor: citação
type: tipo, categoria
cost: custo, preço
image: imagem
color: cor
back: verso
question: pergunta
answer: resposta, resposta correta
copies: quantidade, qtd
perhaps_name: palavra
plainly_text: efeitos
perhaps_text: conteúdo
after_a_role: da carta
frames: moldura, fundo
totals: soma
notes: observação, observações, anotação, anotações
not_for_print: não imprimir
stages: rascunho, feito

sheets:
  old: antigo, antigas, cópia, removidas, rascunho, ideias, modelo
  export: exportação, impressão
  notes: anotações, instruções, configurações, regras
  sums: estatísticas, balanceamento, totais, resumo
  lookups: glossário
sheet_fillers: planilha, página, folha
flash:
  term: frente, palavra, termo
  meaning: verso, significado, definição, tradução
  reading: pronúncia
  example: exemplo
  languages: português, inglês, espanhol, alemão
nesting:
  cards: cartões, perguntas, questões
  perhaps_cards: palavras
  metadata: descrição
  parts: ações
quiz:
  option: opção
  answer: resposta
  options: opções
  answers: respostas
  wrong: incorret*, errad*
  right: correta, corretas, correto, certa
  explanation: explicação
in_brackets: opcional, nome, jogador, em branco, exemplo
switches: imprimir, incluir
usual_backs: padrão
versions: versão
doubtful:
  dates: data
  settings: parâmetro, parâmetros, arquivo, ficheiro
  orders: ordem, posição
  records: criado, atualizado
  makers: criador
