# Korean. en.yaml says what each key is for.
name: 이름, 카드명, 제목, 명칭
text: 효과, 설명, 텍스트, 능력, 내용
flavor: 플레이버, 대사
type: 종류, 유형, 타입, 분류, 카테고리
cost: 비용, 코스트, 가격
image: 이미지, 그림, 일러스트
icon: 아이콘
color: 색상, 색, 색깔
back: 뒷면
question: 질문, 문제
answer: 정답, 답
copies: 수량, 매수, 장수, 개수
perhaps_name: 단어
perhaps_text: 의미, 뜻
before_a_role: 카드
after_a_role: 텍스트, 파일
row_numbers: 번호, 순번
frames: 배경
totals: 합계, 총계
notes: 비고, 메모, 코멘트
flash:
  term: 앞면, 단어, 용어
  meaning: 뒷면, 뜻, 의미
  reading: 발음
  example: 예문
  languages: 한국어, 영어
quiz:
  options: 보기, 선택지
  explanation: 해설
