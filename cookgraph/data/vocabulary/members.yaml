# Other words for one member of the household, so that what is said of them merges. `me` is the user.
names:
  孩子: 小孩 娃 宝宝 小孩子 娃娃 小朋友 娃儿 伢 小孩儿 宝
  妈妈: 妈 老妈 母亲 娘 阿妈 老娘
  爸爸: 爸 老爸 父亲 爹 阿爸 老爹
  爸妈: 父母
  老婆: 媳妇 媳妇儿 妻子 太太
  老公: 丈夫 先生
  女儿: 闺女 姑娘 丫头
  外婆: 姥姥
  外公: 姥爷
  哥哥: 哥
  姐姐: 姐
  弟弟: 弟
  妹妹: 妹
  女朋友: 女友
  男朋友: 男友
  家人: 家里人 家里有人 全家 我们家 我家 我们 一家人 咱家 俺家
  me: 我 本人 自己 我自己 俺 咱 我这人 我本人 i
mine: ^(?:我们|我|俺|咱|屋里|家里)家?的?
joiner: (?:[和跟与、同]|还有|以及)
# Words for whoever came to eat, when they leave.
guests: 客人 朋友 他们 亲戚 同事 同学 有人
visitors: 客人 同事 同学
adults: 妈妈 爸爸 爸妈 老婆 老公 外婆 外公 爷爷 奶奶 婆婆 公公 岳母 岳父 女朋友 男朋友 对象 家人 大人 老人 客人 朋友 同事 同学 亲戚
strangers: 前[男女]友|前[夫妻任]|不来|邻居|隔壁|楼[上下]|别人|人家|别家|他家|她家|[事友学戚]家|家的|新闻|网上|视频|听说|刷到|看到|电视|明星|博主|群里|班上|班里|同桌|小区|外国|有个|猫|狗|宠物
# A regular expression: the stranger is cooked for after all.
served: "[他她]们?也?(?:能|可以|要|一起|来)吃|给[他她]们?[做炖炒煮烧带]"
stays: 同桌吃|一起住|家里现在|以后|今后|往后|长住|常住|住家|搬来|搬过来
visits: "(?<![男女小])朋友|亲戚|邻居|[来到][我咱]?家|[要会过]来|来[吃玩了的做]|[做请待]客|招待|聚|请|串门|上门|一桌|[有个]人|闺蜜|哥们|领导|客户"
# Words for an age that is no small child's.
grown: 老人 老年 年纪大 上岁数 上年纪 中年 成年 成人 年轻 青年 青少年 青春期 更年期 学生
# With one of these, a request is for the children whose age is remembered.
babies: 他呢 她呢 小家伙 给他 给她 喂他 喂她 宝宝 婴儿 辅食 孩子 娃吃 小孩
# A regular expression. Nobody's needs are set aside without one of these words.
absent: 不在|不回|不来|不吃|不过来|没回|出差|走了|出门|出去|加班|住校|回老家|回家了|回去了|在外|外面吃|值班|夜班|旅游|应酬|去.{1,5}了
any_child: 孩子
family: 家人
# Regular expressions for the one who writes or nurses, and for what follows a person who is the one to eat.
for_the_baby: 给(?!我)|[加添]点?[什啥些]|(?:跟|和|同|陪)着?我
several: 们|[两俩仨三几]个?[儿女孩娃]|都
oneself: 我(?![们家的])|哺乳期(?:的?(?:妈妈|宝妈))?|宝妈|产妇
eats: 自己(?:[吃喝]|[做炖煮弄][点个些])|(?:自己|[今明][天晚]|[早中午晚][上午饭餐]|平时|现在|[该能想要]|可以|适合|应该){0,4}[吃喝]
# Regular expressions for a condition being over. It is then offered to be forgotten.
over:
  pregnant: 生完|已经生了|卸货|没怀孕|<forget>.*孕|孕.*<forget>
  nursing: 断奶|断了奶|不喂奶|<forget>.*(?:哺乳|喂奶)|(?:哺乳|喂奶).*<forget>
  slimming: 不减[肥脂重]|<forget>.*减[肥脂重]|减[肥脂重].*<forget>
  diabetes: 血糖正常|<forget>.*(?:糖尿病|血糖)|(?:糖尿病|血糖).*<forget>
  pressure: 血压正常|<forget>.*血压|血压.*<forget>
  lipids: 血脂正常|<forget>.*血脂|血脂.*<forget>
  gout: 尿酸正常|<forget>.*(?:痛风|尿酸)|(?:痛风|尿酸).*<forget>
  teeth: 牙好了|<forget>.*牙|牙.*<forget>
forget: (?:忘掉|删|取消|清除)
ages:
  years: (<N>) ?(?:周岁|岁)
  months: (?:岁|^|[^岁])??(<N>) ?(?:个[半多]?月|月龄|月大?)
  days: (<N>) ?天
  half: 岁半
  rest: "[一二两三四五六七八九十0-9个多半周零]{0,4}(?:岁半?|月)"
  words: {新生儿: 0, 满月: 1, 婴儿: 8, 婴幼儿: 8, 辅食: 8, 周岁: 12, 幼儿园: 48, 幼儿: 24}
