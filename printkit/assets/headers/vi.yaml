# Vietnamese. en.yaml says what each key is for.
name: tiêu đề, tên thẻ, tên lá bài
text: mô tả, hiệu ứng, nội dung
type: loại
cost: chi phí
image: hình ảnh
color: màu sắc
question: câu hỏi
answer: đáp án, câu trả lời
copies: số lượng
perhaps_name: tên
notes: ghi chú
flash:
  term: từ vựng
  meaning: nghĩa
  reading: phiên âm
  example: ví dụ
  languages: tiếng Việt, tiếng Anh
