# Ukrainian. en.yaml says what each key is for.
name: назва, ім'я
text: текст, опис, ефект
type: тип
cost: вартість, ціна
image: зображення
color: колір
question: питання, запитання
answer: відповідь, правильна відповідь
copies: кількість
totals: разом, всього
notes: примітка, примітки, нотатки, коментар, коментарі
flash:
  term: слово, термін
  meaning: переклад, значення, визначення
  reading: транскрипція
  example: приклад
  languages: українська, англійська
