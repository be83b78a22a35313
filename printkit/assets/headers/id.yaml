# Indonesian. en.yaml says what each key is for.
name: nama, judul
text: teks, deskripsi, efek
type: jenis, tipe, kategori
cost: biaya, harga
image: gambar
color: warna
question: pertanyaan, soal
answer: jawaban
copies: jumlah
notes: catatan
quiz:
  options: pilihan
  answer: jawaban
  right: benar
