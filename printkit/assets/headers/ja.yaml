# Japanese. en.yaml says what each key is for.
name: 名前, カード名, 名称, タイトル, 名
text: テキスト, 効果, 能力, 説明, 説明文, 本文, 内容
flavor: フレーバー, セリフ
type: 種類, タイプ, 種別, カテゴリ, カテゴリー, 分類
cost: コスト, 価格, 値段
image: 画像, イラスト, イメージ, 絵
icon: アイコン
color: 色, カラー
back: 裏, 裏面
question: 問題, 質問, 問題文
answer: 答え, 解答, 正解, 回答
copies: 枚数, 数量, 個数
perhaps_name: 単語, お題
perhaps_text: 意味
perhaps_type: 属性
before_a_role: カード
after_a_role: テキスト, ファイル, ファイル名
row_numbers: 番号, 通し番号
fonts: フォント
frames: 背景, 枠
totals: 合計, 計, 総計
notes: 備考, メモ, コメント
notes_at_the_end: 備考, メモ
icons:
  coin: コイン
  heart: 体力
  sword: 攻撃
  shield: 防御

sheets:
  old: 旧, コピー, のコピー, バックアップ, 没, ボツ, アイデア, 下書き
  export: 出力, 印刷用
  notes: メモ, 説明, 設定, 更新履歴, ルール
  sums: 集計, 統計, 計算, バランス
  lookups: マスタ, 用語集
sheet_fillers: シート
flash:
  term: 表面, 単語, 用語, 漢字, 語彙, 英単語
  meaning: 裏面, 意味, 訳, 和訳, 日本語訳
  reading: 読み, 読み方, よみ, ふりがな, 発音
  example: 例文
  languages: 日本語, 英語, 中国語
quiz:
  options: 選択肢
  category: ジャンル
  explanation: 解説
