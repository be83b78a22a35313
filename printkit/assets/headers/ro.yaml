# Romanian. en.yaml says what each key is for.
name: nume, titlu
text: descriere, efect
image: imagine
color: culoare
question: întrebare
answer: răspuns
copies: cantitate
notes: observații, comentarii
