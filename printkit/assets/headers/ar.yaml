# Arabic. en.yaml says what each key is for.
name: الاسم, اسم, العنوان
text: النص, الوصف, التأثير
type: النوع
cost: التكلفة
image: الصورة, صورة
color: اللون
question: السؤال
answer: الجواب
copies: العدد, الكمية
totals: المجموع
notes: ملاحظات, ملاحظة, الملاحظات, الملاحظة
