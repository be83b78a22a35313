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
row_numbers: №, номер
totals: итого, всего, сумма
notes: заметка, заметки, примечание, примечания, комментарии, комментария, комментарий
not_for_print: не печатать
status: статус
stages: готово, черновик
