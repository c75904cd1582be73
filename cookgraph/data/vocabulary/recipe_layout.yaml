# How recipes are laid out. Lists are separated by spaces; entries under `patterns` are regular expressions.

sections:
  ingredients: >-
    必备原料和工具 原料 食材 材料 用料 配方 原材料 食材清单 材料清单 用料清单 配料表 食材准备 准备食材 准备材料 材料准备 所需食材 所需材料 所需原料
    需要的食材 需要的材料 要准备的东西 要准备的 需要准备 要用到的 要买的 买菜清单 食材用量 用料明细 食材明细 食材和调料 食材与调料 材料和调料 食材及用量 主辅料 原辅料
    食材调料 食材配料 用到的东西 要准备 要用到 需要 ingredients ingredient
  measures: 计算 用量
  main: 主料 主材 主食材 主要食材 主要材料 主要原料 主材料 main_ingredients
  side: 辅料 配料 副料 辅材 副食材 配菜 辅助食材 auxiliary_ingredients
  seasoning: 调料 调味料 调味品 佐料 作料 调味 调配料 seasonings seasoning
  tools: 工具 厨具 器具 用具 设备 必备工具 所需工具 可选工具 所必要的工具 tools equipment
  steps: >-
    步骤 做法 操作 作法 制法 方法 制作 制作方法 制作步骤 制作过程 制作流程 烹饪方法 烹饪步骤 烹饪过程 烹调方法 烹制方法 操作步骤 操作方法 做法步骤 具体做法 详细做法 详细步骤
    具体步骤 怎么做 咋做 这样做 这么做 开始做 开做 开整 开干 动手 动手做 开始动手 开始制作 开始烹饪 跟我做 跟着做 过程 流程 工序 做法如下 步骤如下 steps method directions instructions instructions_list cooking_method
  prep: 备菜过程 备菜 备料 准备工作 准备 prep_process
  stove: 下锅过程 下锅 cooking_process
  heat: 火力调节过程 火力 火候 fire_control_process
  tips: >-
    小贴士 贴士 附加内容 提示 小提示 温馨提示 烹饪小提示 注意 注意事项 备注 窍门 小窍门 诀窍 技巧 小技巧 烹饪技巧 心得 要点 要领 关键 秘诀 小叮咛 叮嘱 提醒 说明
    功效 功能 用法 应用 特点 特色 适用范围 tips tip notes note cooking_tips
  unplaced: 没归类的文字
  description: 简介 介绍 描述 description
# Also headings of groups and sub-steps, so they open a section only before the steps do.
weak_sections: 需要 准备 准备工作 备菜 备料 下锅 火候 火力 调味 制作 方法 过程 流程 关键 说明 注意 要点 用量
# Open a section even in the middle of a sentence, when a colon follows.
run_on_sections: 制作方法 制作过程 制作步骤 烹饪方法 做法 作法 制法 步骤 调料 调味料 辅料

fields:
  name: 菜名 菜品 菜品名称 菜品名 菜谱名称 菜谱名 名称 名字 标题 菜肴 菜谱 菜 cook_name name title dish recipe
  aliases: 别名 又名 又叫 别称 aliases
  english_names: 英文名 英文 english
  servings: 份量 分量 人数 份数 人份 几人份 几人吃 适合人数 食用人数 用餐人数 servings serves yield yields
  time: 用时 耗时 时间 时长 总时长 总用时 总时间 烹饪时间 制作时间 所需时间 预计用时 time total_time
  difficulty: 难度 预估烹饪难度 烹饪难度 难易度 difficulty
  calories: 热量 卡路里 预估卡路里 calories
  course: 类别 分类 类型 餐别 category course
  meal: 推荐用餐时间 用餐时间 recommended_eating_time
  cuisine: 菜系 所属菜系 cuisine
  technique: 技法 烹饪技法 工艺 technique
  taste: 口味 味道 味型 taste
  scenario: 标签 场景 时令 时令推荐 适合季节 tags
  tool: 工具
  ignored: 作者 来源 出处 日期 记录人 谁做的 编号 序号 author source date cook_id id
# The columns of a table of ingredients, beside the name's.
columns:
  amount: 用量 数量 份量 分量 重量 克数 多少 amount quantity
  unit: 单位 unit
  role: 角色 类别 分类 类型
  note: 备注 说明 处理 note notes
  optional: 可选
  alternatives: 可替换
  from_steps: 出处
# A column whose short heading is in no list above is known by a part of it.
column_parts: {ingredients: 食材 材料 用料 原料, steps: 做法 步骤 制作方法, servings: 几个人 几人 人数 人份, name: 菜名 菜品 名称}
food_columns: 名称 品名 名字 食物 东西 name item
# Layout that a parsed recipe has no need to repeat.
connectives: >-
  未知 按照 用量 量 或者 或 以及 和 及 与 各 约 大约 大概 左右 共 总共 的 为 是 份数 每份 每人 向上取整 向下取整 大卡 千卡 kcal 星 需要 还要 还有 另外 如下 做法 家常 角色 可替换 可以不放 一份 正好 够 吃 食用 个人 分钟 其中
  部分 调味品 原料和工具 所需 清单 详细 具体 开始 一二三四五六七八九十 items item 分组 组名 明细 阶段 列表
difficulty_words: {非常简单: 1, 很简单: 1, 简单: 2, 容易: 2, 入门: 1, 初级: 2, 一般: 3, 普通: 3, 中等: 3, 中级: 3, 较难: 4, 困难: 4, 高级: 4, 复杂: 4, 很难: 5, 神级: 5, easy: 2, Easy: 2, medium: 3, Medium: 3, hard: 4, Hard: 4, 难: 4}
empty_values: 量未指定 nan none null n/a 无数据 未知 无 暂无 - — / <na>
meal_times: 早餐 中餐 午餐 晚餐 零食 夜宵
howtocook_courses: {meat_dish: 荤菜, aquatic: 水产, vegetable_dish: 素菜, soup: 汤, staple: 主食, breakfast: 早餐, dessert: 甜品,
  drink: 饮品, condiment: 酱料, semi-finished: 半成品}

food_emoji: {🥜: 花生, 🥚: 鸡蛋, 🦐: 虾, 🍤: 虾, 🦀: 螃蟹, 🦞: 龙虾, 🦑: 鱿鱼, 🐙: 章鱼, 🦪: 生蚝, 🐟: 鱼, 🥛: 牛奶, 🧀: 奶酪, 🧈: 黄油,
  🌰: 板栗, 🥭: 芒果, 🥝: 猕猴桃, 🍍: 菠萝, 🍑: 桃子, 🍓: 草莓, 🍯: 蜂蜜, 🍞: 面包, 🍫: 巧克力, 🍅: 番茄, 🥔: 土豆, 🥕: 胡萝卜, 🥒: 黄瓜,
  🍆: 茄子, 🌽: 玉米, 🧄: 蒜, 🧅: 洋葱, 🍄: 蘑菇, 🍋: 柠檬, 🥓: 培根, 🧂: 盐, 🌶: 辣椒}

patterns:
  numbering: '第\s*(?P<n>[\d一二三四五六七八九十]{1,3})\s*[步道](?:菜)?|(?:步骤|[Ss][Tt][Ee][Pp])\s*(?P<m>[\d一二三四五六七八九十]{1,3})'
  chinese_ordinal: '[一二三四五六七八九十]{1,3}'
  title_tail: '的?(?:家常)?(?:做法|作法|制作方法)$|的(?:菜谱|食谱|配方)$|怎么做$'
  collection: '(?:菜谱|食谱|合集|笔记|菜单|家常菜|私房菜|快手菜|拿手菜|家的菜|几道菜|[两三四五六]道菜|大全|本子?|目录|[荤素凉热]菜|汤类|主食类?|甜品类?)$|^(?i:recipes|cookbook)$'
  component: '部分$|^(?:面团|馅料?|酱汁|料汁|腌料|准备|处理|焯水|调汁|收汁|出锅|装盘|摆盘|炒制|炖煮|腌制|最后|上菜)'
  cooking_verb: >-
    洗|切|剁|拍|焯|炒|煮|炖|蒸|煎|炸|烤|焖|烧|煲|熬|拌|腌|泡|搅|爆[香炒锅]|煸|炝|汆|打散|打发|打成|加入|放入|倒入|下锅|出锅|盛|撒|淋|浇|捞|揉|擀|冷藏|和面|醒|发酵|抹|铺|烙|冲|榨|[加放倒下]
  people: >-
    (?:一家)?(?P<count>NUMBER)\s*(?:[个位名]\s*)?(?:大人|成年人|成人|人|口人|口之家|口(?=[吃的份量，。）)\s]|$))份?|(?P<single>单人)份?|(?P<pair>双人|两口子)份?|(?i:serves|for)\s*(?P<serves>NUMBER)|(?P<servings>NUMBER)\s*(?i:servings?|people)
  people_not_after: '(?:超过|如果|如仅|若)[^，。,]{0,3}$|(?:[每第]|\S/)\s*$'
  people_context: '人份|够|可供|适合[^，。]{0,3}\d|人[^，。]{0,2}(?:吃|食用|喝|饮用|的量|[份分]量)|口[^，。]{0,3}(?:吃|的量)'
  portions: '(?:大?约)?\s*(?P<count>NUMBER)\s*份?'
  total_time: '总|全程|从.{1,12}到|整体|前后|一共|耗时|用时|时长|搞定|完成|上桌'
  heat_break: '[；;]\s*(?=步骤\s*\d|全程)|\n'
  heat_total: '全程[^\d，。；:：]{0,6}时[长间][:：]?([^，。；]+)'
  boilerplate: '如果您遵循本指南|每次制作前需要?确定|使用上述条件|Pull [Rr]equest'
  reference: '^(?:本?[食菜]谱)?(?:主要|做法|教程|视频)?(?:参考|借鉴|来源|出处|引用)|^(?:一些参考|流程图解|成品图?|图片|参考资料|参考链接|已有菜谱)'
  aside: '^(?:注\s*\d?|注意|备注|提示|(?i:ps|tips?))\s*[:：，,]'
  ahead: '(?:过夜|一[晚夜]|提前一天)$'
  sum: '[总共或]|其中'
  not_a_number: '一般'
  measure: '人|分钟|小时|秒|度|厘米|成'
  stove_verb: '[炒煮炖蒸煎炸烤焖烧煲熬拌加放倒撒淋浇捞盛](?!用)'
  amount_end: '(?:[克个根片勺匙升斤两只块量许gl])$'
  not_a_title: '洗净|备用|即可|即成|[加放倒下]入|下锅|出锅|捞出|切[成块片丝段丁好碎末]|打散|搅匀|拌匀|^[先再把将]|^然后|[了吧哦啦]$'
  closing: '如果您遵循本指南|[^\d]{0,12}(?:点个?赞|点个?关注|关注我|收藏起来|记得收藏|评论区)[^\d]{0,12}$|(?:好的|嗯+|收到|谢谢.{0,3}|知道了|好嘞)\W*$|(?:(?:收藏|评论|分享|点赞|转发)[\s\d]*){2,}$'
  between_food_and_amount: '[ :]*(?:[买要用取备]|准备|来个?)?'
  chatty_heading: '(?<=..)[啦咯喽吧啰哦呀]+$|(?<=..)(?:来[啦咯喽了]|在这里?)$'
  plain_heading: '^(?:备注|注意|说明|小?贴士|技巧)'
  appended_tips: '\[小贴士\]:'
  search_phrase: '做法|怎么做|.{9}'
  like_tips: '^.{0,6}(?:建议|保存|储存|营养|禁忌|人群|总结|小结|由来|故事|经验|心得|碎碎念|注意|提示|技巧|窍门|提醒|贴士|备注|的话|常见问题|秘诀|要点).{0,3}$'
  joined_headings: '[与和及、&/]'
  date: '(\d{1,2})月(\d{1,2})日'
  for_all: '(?:以上|上面|以下|下面)(?:这?[两三四五六几\d]+[道个]|各道?|的?菜|都|均)|所有的?.?菜|每一?道|各[道个]菜|这[两三几]道'
  see_elsewhere: '见[^，。；]{0,6}(?:篇|文|菜谱|食谱|做法|配方|链接)|另[见附]'
  # The title of a recipe that may be a part of the one before it.
  accompaniment: '^附|^装盘$|^摆盘$|[(（]续[)）]$|^..版$|(?:[蘸腌酱馅卤]料|[料酱蘸调卤味]汁|蘸[水碟酱]|[酱汁馅卤]|浇头|面团|部分|(?i:sauce|dressing|filling|topping))$'
  # A step of a site that wants one under each photo.
  caption: '(?:最[后终]的?)?(?:成品|[原材]料图|完成图|效果图)[图照]?(?:欣赏|展示|如图(?:所示)?)?|好[香吃]|.{0,8}好诱人|如果喜欢我的.*|[如见看][上下]?图(?:所示)?|(?:欢迎|请|记得)?(?:扫码)?关注我.{0,40}|.{0,8}(?:公众号|微博|抖音号?)\s?[:：@].{1,20}'
  footnote: '^[*※]|[撒淋]|[都另要再][加放]'
  # After a dish's name, in the text of another.
  also_for_it: '也|最后|还要|(?P<onto>[上里中]面?(?:[。，]|即可|$))'
  digression: '^(?:另外呢|补充|顺便|话说|题外话|如果不明白|来看看)|^[(（][^()（）]*[)）]$'
  ditto: '同上|同前|〃|″|"'
  # Titles and posts.
  chatter: >-
    好吃|好喝|下饭|下酒菜.{3}|开胃|绝了|绝绝子|巨|超级?[简好香下嫩快]|简单|教程|教你|教大家|分享|今天|姐妹|试试|真的|家人们|宝子|必[学做吃备]|零失败|0失败|搞定|学会|还原|连吃|没想到|爱吃|吃不[够腻]|[了啦哦呀吧]$|这样做|这么做|这道|秒杀|附.{0,3}(?:做法|步骤|图)
  # A channel's name or a boast in brackets before the dish's.
  byline: '^[【\[][^】\]]{1,12}[】\]]\s*'
  chatter_before: >-
    ^(?:.*(?:好吃|好喝|下饭|简单|爱吃|最爱|必[学做吃备]|失败|学会|搞定|不[够腻]|香迷糊|秒杀|开胃|一绝|[碗口]饭).{0,4}?的|.*(?:教你们?|教大家|分享|今天|今晚|给大家|试试|安利|复刻|搞定|学会)(?:来?做了?)?(?:一?[道个款份碗])?|.*这[道个款碗]|.*(?:下[酒饭]好?菜)(?=...)|零失败|[巨超]级?(?:好吃|下饭|简单))
  chatter_after: '(?:这[样么]做|的?(?:保姆级)?教程|的?做法|真的|简直|也?太|巨|超级?[好香下简]|好吃|绝了|来[啦了咯]|你?学会|怎么做|是这).*$|[了啦哦呀吧]+$'
  dish_ending: '(?<!下)饭$|[汤面粥饼糕羹丸卷包饺条丝片块丁煲锅冻酥露糊泥串排干鲜翅爪茶粉肉]$'
  sticker: '\[(?:(?P<number>[一二三四五六七八九十])R|[\u4e00-\u9fff]{1,5}[RH]|图片|表情|动画表情|语音|视频|微笑|呲牙|偷笑|捂脸|强|玫瑰|爱心|愉快|色|OK)\](?!\()'
  speaker: '我|(?:老|我)?(?:妈妈?|爸爸?)|外[婆公]|奶奶|爷爷|姥[姥爷]|婆婆|公公|老[公婆]|[大二三小]?(?:姨妈?|姑[姑妈]?|舅[舅妈]?)|.?阿姨|[大二表]?(?:姐姐?|哥哥?|妹妹?|弟弟?)|嫂子|女儿|儿子|闺蜜'
  stamp: '\[?(?:[^\s\d]{1,10}\s+)?(?:\d{4}[-/年])?(?:\d{1,2}[-/月]\d{1,2}日?\s*)?(?:[^\W\d]{2}\s?)?\d{1,2}:\d{2}(?::\d{2})?\]?'
  not_a_stamp: '用时|耗时|时间|时长|比例|[:：]\d$'
  # A picture of a food stands for its name after a verb, before an amount, or alone. Elsewhere it is decoration.
  food_emoji: '(?<=[撒加放入打点些个只颗把勺上和淋+＋铺抹倒兑裹蘸与])EMOJI|EMOJI(?=\s*[x×*]\s?\d|[仁碎酱液清]|黄(?![瓜油豆])|去[壳皮头]|剥|切|洗|打散|摆|焯|捣|[压碾]碎|倒|解冻|下锅)|EMOJI(?=\s*(?:[\d半一两二三四五]{1,4}\s*[个只颗把勺克g斤根片块]|适量|少许))|(?<![^\s、，,：:])EMOJI(?=\s*(?:$|[、，,。]))'
  warning_sign: '(?m)^[ \t]*[⚠💡]\ufe0f?\s*(?![^\n]{0,6}[:：])(?=[^\n]{6})'
  asks: '[?？]\s*$'
