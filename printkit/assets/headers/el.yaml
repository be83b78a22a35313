# Greek. en.yaml says what each key is for.
name: όνομα, τίτλος
text: κείμενο, περιγραφή
type: τύπος, κατηγορία
cost: κόστος
image: εικόνα
color: χρώμα
question: ερώτηση
answer: απάντηση
copies: ποσότητα, αντίτυπα
totals: σύνολο
notes: σημειώσεις, σχόλια
