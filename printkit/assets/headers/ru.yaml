# Russian. en.yaml says what each key is for.
name: название, имя
text: текст, описание
flavor: цитата
type: тип
cost: стоимость, цена
image: изображение, картинка, иллюстрация
icon: иконка, значок
color: цвет
back: рубашка, оборот
question: вопрос
answer: ответ, правильный ответ
copies: количество
perhaps_name: заголовок, слово, карта
perhaps_text: эффект, свойство, способность
perhaps_type: категория, класс
plainly_copies: кол-во, копии, копий
after_a_role: карты
row_numbers: №, номер
totals: итого, всего, сумма
notes: заметка, заметки, примечание, примечания, комментарии, комментария, комментарий
not_for_print: не печатать
status: статус
stages: готово, черновик

sheets:
  old: старые, старое, копия, архив, черновик, идеи, шаблон
  export: экспорт, печать
  notes: заметки, примечания, инструкция, настройки, правила
  sums: статистика, баланс, расчёты, итоги, сводка
  lookups: списки, справочник
sheet_fillers: карты, лист
flash:
  term: слово, термин, фраза
  meaning: перевод, значение, определение
  reading: транскрипция, произношение
  example: пример
  languages: русский, английский, немецкий, французский
nesting:
  cards: карты, карточки, вопросы
  perhaps_cards: слова
quiz:
  option: вариант
  answer: ответ
  options: варианты, варианты ответов
  answers: ответы
  wrong: неверн*, неправильн*
  right: правильный, верный
  category: категория, тема
  explanation: объяснение, пояснение
versions: версия
doubtful:
  dates: дата
  settings: параметр, параметры, файл, код
  orders: порядок, позиция
  records: создано, изменено
  makers: автор
