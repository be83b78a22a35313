# Hebrew. en.yaml says what each key is for.
name: שם, כותרת
text: טקסט, תיאור
type: סוג
cost: עלות
image: תמונה
color: צבע
question: שאלה
answer: תשובה
copies: כמות
totals: סה"כ
notes: הערות, הערה
