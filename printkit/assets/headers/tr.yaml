# Turkish. en.yaml says what each key is for.
name: isim, ad, kart adı
text: açıklama, metin, etki
type: tür
cost: maliyet
image: resim, görsel
color: renk
question: soru
answer: cevap
copies: adet
perhaps_name: başlık, kelime
totals: toplam
notes: notlar, notlari, notları, notu, yorum, yorumlar
flash:
  term: kelime, terim
  meaning: anlam, anlamı, çeviri, tanım
  reading: okunuş, telaffuz
  example: örnek
  languages: Türkçe, İngilizce, Almanca
nesting:
  cards: kartlar, sorular
  perhaps_cards: kelimeler
quiz:
  answer: cevap
  options: seçenekler, şıklar
  answers: cevaplar
  right: doğru
  category: kategori
