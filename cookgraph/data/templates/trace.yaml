intents:
  dish: 问一道菜
  exists: 问有没有收录
  compare: 比较
  search: 找菜
  choose: 范围太大
  more: 换一批
  guide: 问技巧
  substitute: 找替代品
  step: 分步做菜
  menu: 配菜单
  swap: 换一道菜
  another_menu: 重新配菜单
  shopping: 购物清单
  timeline: 时间表
  common: 找共同点
  pairings: 问搭配
  similar: 找相似的菜
  path: 问关系
  statistics: 问图谱规模
  explore: 分几步查图谱
  note: 记下家里的情况
  recall: 查看记忆
  forget: 删除记忆
  web: 网页搜索
  rephrase: 没有读懂
  chat: 闲聊
  unknown: 没有认出和做菜有关的内容
plan: "{% if rules %}带着 {{ rules }} 条忌口{% else %}没有忌口{% endif %}"
searched: 图谱里有 {{ dishes }} 道菜
gate: "{{ status }}，{{ cited }} 条引用"
