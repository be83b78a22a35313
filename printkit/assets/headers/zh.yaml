# Chinese. en.yaml says what each key is for.
name: 名称, 名稱, 名字, 卡名, 牌名, 标题, 標題
text: 效果, 描述, 说明, 說明, 文本, 技能, 能力, 内容, 內容
flavor: 风味, 風味, 背景故事, 台词, 台詞
type: 类型, 類型, 类别, 類別, 种类, 種類, 分类, 分類
cost: 费用, 費用, 消耗, 花费, 花費, 价格, 價格
image: 图片, 圖片, 插图, 插圖, 图像, 圖像, 卡图, 卡圖
icon: 图标, 圖標, 圖示
color: 颜色, 顏色
back: 背面, 卡背
question: 问题, 問題, 题目, 題目
answer: 答案, 正确答案, 正確答案
copies: 数量, 數量, 张数, 張數, 份数, 份數
perhaps_name: 姓名, 词语, 詞語, 单词, 單詞
perhaps_text: 含义, 含義
before_a_role: 卡牌, 卡片
after_a_role: 文本, 文字, 描述, 文件
whole_ids: 编号, 編號
row_numbers: 序号, 序號
fonts: 字体, 字體, 字号
frames: 背景, 边框, 邊框
totals: 合计, 合計, 总计, 總計, 总数, 總數
notes: 备注, 備註, 注释, 註釋, 笔记, 筆記
notes_at_the_end: 备注, 備註
icons:
  coin: 金币, 金幣
  heart: 生命
  sword: 攻击, 攻擊
  shield: 防御, 防禦

sheets:
  old: 旧版, 副本, 备份, 草稿, 废案
  export: 导出
  notes: 备注, 说明, 设置, 规则
  sums: 统计, 汇总, 计算, 平衡
  lookups: 术语表
sheet_fillers: 工作表
flash:
  term: 正面, 单词, 词语, 汉字, 生词, 單字
  meaning: 背面, 释义, 意思, 翻译, 翻譯
  reading: 拼音, 音标
  example: 例句
  languages: 中文, 英文, 英语
quiz:
  options: 选项, 選項
  explanation: 解析
