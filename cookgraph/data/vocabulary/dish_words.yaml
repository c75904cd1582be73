# Well-known dishes whose names do not look like dishes. Knowing the word lets a miss be reported as one.
known: >-
  佛跳墙 毛血旺 狮子头 夫妻肺片 叫花鸡 蚂蚁上树 地三鲜 驴打滚 艾窝窝 龙抄手 抄手 钟水饺 东坡肉 东坡肘子 九转大肠 四喜丸子 腌笃鲜 三杯鸡 大盘鸡 辣子鸡 口水鸡 钵钵鸡 白切鸡 白斩鸡 文昌鸡 手撕鸡
  德州扒鸡 烧鸡 烧鹅 烧鸭 烤鸭 叉烧 回锅肉 锅包肉 溜肉段 木须肉 小酥肉 扣肉 烧白 把子肉 过油肉 一品锅 全家福 大拌菜 老虎菜 乱炖 杀猪菜 罗汉斋 赛螃蟹 开水白菜 西湖醋鱼 松鼠鱼 臭鳜鱼 臭豆腐 关东煮
  寿喜烧 天妇罗 寿司 刺身 大阪烧 章鱼烧 部队锅 冬阴功 麻辣烫 冒菜 串串 火锅 香锅 烧烤 肉夹馍 羊肉泡馍 胡辣汤 豆腐脑 豆花 煎饼果子 过桥米线 担担面 热干面 阳春面 臊子面 片儿川 生煎 锅贴 小笼包 灌汤包
  麻花 麻团 麻球 青团 糖葫芦 沙琪玛 萨其马 双皮奶 杨枝甘露 烧仙草 西米露 龟苓膏 慕斯 提拉米苏 姜撞奶 班戟 千层 大福 马卡龙 泡芙 曲奇 舒芙蕾 可颂 可丽饼 华夫饼 松饼 甜甜圈 布朗尼 司康 雪媚娘 蛋黄酥 凤梨酥 老婆饼
  菠萝包 汉堡 三明治 热狗 沙拉 色拉 鸡公煲 水煮鱼 卤煮 炒肝 爆肚 灌肠 疙瘩汤 猫耳朵 窝窝头 窝头 发糕 糖不甩 蚵仔煎 咕咾肉 丸子 盒子 煲仔饭 手抓饭 大杂烩 东北乱炖 皮冻 凉糕 冰棍 奶昔 拿铁
# Acquired tastes, and foods that few markets sell. Their dishes come later in a list or menu that did not ask for them.
acquired: 内脏 动物血 兔肉 牛蛙 驴肉 马肉 鹿肉 狗肉 蛇肉 鳄鱼肉 蚕蛹 知了猴 泥鳅 田螺 臭豆腐 野菜 藠头 草头 塌菜
# What most people think of first. Dishes with one of these in their name come a little earlier in a list.
# Whoever says that they have the first has one that will do for these.
will_do_for:
  面粉: 中筋面粉
  豆腐: 老豆腐 嫩豆腐
  面条: 挂面 鲜面条 鸡蛋面
  猪肉: 瘦肉 肉末 肉丝 肉片 肉丁 猪腿肉
  排骨: 肋排
  虾: 大虾 基围虾 虾仁
  萝卜: 白萝卜
  青椒: 菜椒 尖椒
  洋葱: 紫洋葱 白洋葱
  牛奶: 全脂牛奶
  淀粉: 玉米淀粉 土豆淀粉
  青菜: 油菜 小白菜
  茄子: 长茄子 圆茄子
  芹菜: 西芹 香芹
  豆角: 四季豆 豇豆
  鸡翅: 鸡翅中
classics: >-
  红烧肉 回锅肉 麻婆豆腐 宫保鸡丁 鱼香肉丝 水煮鱼 水煮肉片 酸菜鱼 辣子鸡 口水鸡 辣椒炒肉 小炒黄牛肉 剁椒鱼头 白切鸡 叉烧 清蒸鲈鱼 白灼虾 煲仔饭 锅包肉 地三鲜
  小鸡炖蘑菇 猪肉炖粉条 糖醋里脊 糖醋排骨 红烧排骨 可乐鸡翅 黄焖鸡 大盘鸡 东坡肉 狮子头 京酱肉丝 木须肉 梅菜扣肉 粉蒸肉 油焖大虾 葱爆羊肉 土豆炖牛肉 西红柿炒鸡蛋
  酸辣土豆丝 手撕包菜 醋溜白菜 干煸四季豆 鱼香茄子 家常豆腐 蚝油生菜 拍黄瓜 蛋炒饭 炸酱面 葱油拌面 皮蛋瘦肉粥 小米粥 紫菜蛋花汤 玉米排骨汤 鲫鱼豆腐汤 银耳 蛋挞
# Characters that end the name of a dish, though they are no food.
endings: 内 炒饭 拌面 三文治 丼 糕 酥 羹 露 卷 丸 包 锅 煲 串 排 翅 爪 腿 肠 肚 舌 尾 蹄 肘 瓜 豆 菇 粉 皮 筋 汁 膏 派 堡 馅 糊 泥 饺 团 肝 腰 肺 骨 脖 胗 薯 腩 柳 脯
# An unknown name that ends in one of these is no food.
tool_endings: 炉 机 箱 器 灶
# A stretch that ends in one of these is no misspelt title.
no_endings: 里的了你吗呢啊是有和
# In a title these give a dish its taste, but alone they mean the food.
only_foods: 酸菜 葱油
# Foods under `prepared` are dishes too, unless they end as `halfway`.
halfway: 面团 面糊 子皮 饨皮 卷皮 饼底
prepared: 主食 零食 汤底 饮料
# With one of these after it, a food is another thing: 鱼皮 is no 鱼.
other_parts: 皮 粉 罐头 汁 叶 根 头 花 籽 骨 水 酱 油
# A regular expression for a count before a food, which is no part of its name.
counted: "[做烧炖焖蒸炒]?[一两几]?[锅条只个盘碗块点些]"
# With one of these before it, a food is another thing too.
estranging: 臭 假 毒 人造
# An unknown name that is an animal's before one of its parts, or that ends in one of these kinds, is cooked like that.
animals: 肉类 水产
edible_parts: 皮 柱 段 块 片 肉 头 尾 骨 排 腩 须 丁 丝 腿 翅 脚
cooked_by_kind: 鱼 蟹 虾
# Whoever asks how to make one of these, or anything made from another food, wants the thing itself.
made: 主食 零食 饮料 调料 酒 腌菜 肉制品 烘焙原料
# Of those, the kinds that nobody means to cook with when asking for the 做法.
finished: 零食 饮料 调料 酒
# A regular expression for words that ask what to cook with it all the same.
uses: 好吃|吃法|[么咋样何]吃|菜
# Regular expressions that part two needs which the reader finds equally likely.
which: 什么|啥|哪些|哪几
shun: 不能吃什么|不能吃啥|不能吃哪|忌
supplies: 补充?(?:钙|铁|锌|血|蛋白|叶酸|维)
fattening: 胖|热量|卡
recommends: ^(?:给我)?推荐[几一两点些][个道种样款]?.{1,3}$
eats: "[吃喝]"
name_made: (\w{2,5}?)(?:怎么做(?![^好才的呢啊呀,。?!])|的做法)
eaten: '[么咋样何]吃|吃法'
hungry: (?:什么|啥|哪|点|些|想|要).{0,5}吃|吃.{0,3}(?:什么|啥|嘛|哪)|饿|推荐|[做炒煮烧][点些个]?[啥什]|[道个点些]菜
units: (?:多少|几)(?:克|毫升|斤|两)|[是等合]于?多少
tins: "[寸吋].*[寸吋]"
anew: 重[新配排来]|全部?换|都换
trouble: 怎么办|咋办|补救|咋回事|怎么回事|咋整|了[，, ]|总是|老是
clash: 不|克|冲|忌|毒
joined: "[和与跟].{1,6}[吃喝炖煮炒]|一起|[吃喝].{1,6}[吃喝]"
pictured: ^(?:请问|问一?下|谁知道)?[，, ]?(?:这(?:[种个条].{1,2})?|图[中里片上]+(?:的.{1,3})?)个?[是叫](?:什么|啥)
# A question that a guide answers better than one card does.
broad: 总是|总[塌粘糊碎老有做]|老是|每[次回]|掌握|用好|练[好出会]|整体|都不好吃|安排|调理|调整|规划|张罗|系统|从头|入门|想学|研究|[搞弄玩学整](?:明白|清楚|懂|透)|零基础|好好[学练]|怎么学|学起|[入下]手|从来[没不]|问题出在|哪[里儿]不对|(?:平时|日常|以后|一周).{0,8}(?:怎么|如何)|全面
# Of those, the ones that no list, recipe or menu meets.
lasting: 系统|掌握|用好|练[好出会]|整体|从头|入门|零基础|好好[学练]|怎么学|学起|从哪.{0,2}[入下]手|研究|[搞弄玩学整](?:明白|懂|透)|全面|(?:平时|日常|以后).{0,8}(?:怎么|如何)
dishes: 菜|美食|小吃
asks_how: "[么咋样何]做[，,？?]"
method: 怎[么样]|咋|如何
# It describes a dish, and asks what it is called or how it is made.
described: 叫(?:什么|啥)(?:菜|名字?)?(?:来着)?[呀啊呢]?(?![一-龥])|是(?:什么|啥|哪[一]?道)菜|(?:.{4}的那[个种道]|那[种个道].{4,}的).{0,6}(?:[么咋样何]做|做法)
how_made: 做法|制作方法|[么咋样何]做(?![出得成才到不能])|菜谱
many: 几[个道样种]|哪些|之类|有啥|有什么
# No recipe has a price, so a budget is named as not applied.
price: 预算[^,。 ]{1,6}|[\d一二两三四五六七八九十百]{1,5}(?:块钱|元)(?:以[内下])?
# Foods whose names are more often two words: 我对虾过敏.
misleading: 对虾
# Training only: wording in which nothing speaks of food.
of_anything: "[怎么样咋如何做弄的是啥什为有哪些个种好处坏作用区别挑选买保存放能多久几月份时候请问一下我想知道教你会制方法步骤自己家在来历叫名长意思洗清理吗呢啊呀了才要该可以不,?。 ]{0,10}"
# The learned reader is told which of these a food is. Train it again after a change.
families: [药材, 调料, 水产, 肉类, 蔬菜, 水果, 主食, 零食, 饮料, 酒, 蛋类, 奶制品, 豆制品]

english:
  mapo tofu: 麻婆豆腐
  mapo doufu: 麻婆豆腐
  kung pao chicken: 宫保鸡丁
  gong bao chicken: 宫保鸡丁
  twice cooked pork: 回锅肉
  twice-cooked pork: 回锅肉
  braised pork: 红烧肉
  braised pork belly: 红烧肉
  red braised pork: 红烧肉
  sweet and sour pork: 咕噜肉
  sweet and sour ribs: 糖醋排骨
  sweet and sour pork ribs: 糖醋排骨
  fried rice: 炒饭
  egg fried rice: 蛋炒饭
  tomato and egg: 番茄炒蛋
  tomato and eggs: 番茄炒蛋
  tomato egg stir fry: 番茄炒蛋
  scrambled eggs with tomato: 番茄炒蛋
  scrambled eggs with tomatoes: 番茄炒蛋
  scrambled eggs: 炒蛋
  steamed egg: 蒸蛋
  steamed eggs: 蒸蛋
  steamed fish: 清蒸鱼
  boiled egg: 水煮蛋
  tea eggs: 茶叶蛋
  dumplings: 饺子
  wontons: 馄饨
  hot pot: 火锅
  hot and sour soup: 酸辣汤
  egg drop soup: 蛋花汤
  cola chicken wings: 可乐鸡翅
  coke chicken wings: 可乐鸡翅
  peking duck: 烤鸭
  char siu: 叉烧
  chow mein: 炒面
  dan dan noodles: 担担面
  scallion pancake: 葱油饼
  scallion oil noodles: 葱油拌面
  spring rolls: 春卷
  smashed cucumber: 拍黄瓜
  cucumber salad: 凉拌黄瓜
  french fries: 炸薯条
  steak: 牛排
  tiramisu: 提拉米苏
  chiffon cake: 戚风蛋糕
  egg tart: 蛋挞
  egg tarts: 蛋挞
  milk tea: 奶茶
  borscht: 罗宋汤
