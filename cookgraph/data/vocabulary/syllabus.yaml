# What a broad subject consists of, for the question tree. Model-written.
#   words: a regular expression that names it in a question      stands_for: the tags and conditions that name it
#   cards: a line is a branch: a card, then its follow-ups. Each is the start of a card's title
#   dishes: its dishes, where they are not those of its tag      lists: the lists to offer, where not by difficulty
#   light: its dishes are meals, so heavy ones are left out, as they are for a condition
#   loosely: words that name it only where the question names nothing narrower
#   gist: the order in which to learn it
# The gist, or else the first card, opens the guide. A subject that is not here is explored from the graph and the cards that name it.

themes:
  烘焙:
    gist: 烘焙靠称量和温度，先备厨房秤和烤箱温度计，头几次严格照配方做。从拌匀就能烤的点心起步，再学软化、打发和翻拌，最后做蛋糕；同一个配方做稳了再换下一个。
    words: 烘焙|西点|甜点
    stands_for: course:甜品
    dishes: {titled: 蛋糕 饼干 曲奇 蛋挞 泡芙 司康 玛芬 餐包 桃酥 布朗尼 雪花酥 蛋黄酥 牛奶吐司}
    cards:
      - 高筋、中筋 酵母、泡打粉 黄油、奶油 没有低筋
      - 烤箱预热 烤箱常用温度 烘焙上色 蛋糕模具
      - 黄油软化 饼干不脆 曲奇花纹
      - 蛋白打到 翻拌和消泡 蛋糕塌陷 蛋白打不发
      - 蛋糕里面湿 蛋糕开裂
      - 烘焙能减多少糖
  面包:
    gist: 面包的成败在揉面和发酵，看面团的状态，不看钟。先用小餐包练熟揉面、两次发酵和烘烤，再做吐司；每次只改一处，记下室温和用时。
    words: 面包|吐司
    dishes: {titled: 面包 吐司 餐包 贝果 佛卡夏}
    cards:
      - 高筋、中筋 酵母怎么用 没有高筋
      - 吐司、餐包的基本 汤种 怎么判断面发好 二次醒发
      - 面包揉不出 面包发硬 吐司长不高 吐司塌腰
      - 烤箱预热 烘焙上色
  面食:
    gist: 面食先分清三种面团：冷水面筋道，做面条和水饺；烫面柔软，做饼和蒸饺；发面松软，做馒头包子。先练和面、醒面，再练发面，最后学调馅和包。
    words: 面食|面点|发面|和面|揉面|花馍|中式点心
    dishes: {titled: 馒头 包子 花卷 饺子 水饺 烙饼 葱油饼 手擀面 馄饨 发糕 馅饼 韭菜盒子 锅贴 春饼 疙瘩汤 小笼包}
    cards:
      - 高筋、中筋 酵母怎么用 酵母、泡打粉
      - 烫面、半烫面 和面放多少水 怎么把面揉光 醒面是
      - 馒头的面、水 怎么判断面发好 二次醒发 面发不起来 馒头塌陷
      - 饺子皮怎么和面 饺子怎么煮不破 肉馅怎么调
      - 烙饼怎么不硬 饼怎么起层
      - 馒头包子怎么保存
  菜系:
    words: '[大各个国]菜系'
    dishes: {}
    cards:
      - 八大菜系
      - 川菜和重庆 湘菜和赣菜
      - 粤菜 闽菜、台湾菜
      - 鲁菜 东北菜和
      - 苏菜和淮扬 浙菜和上海 徽菜、湖北
    lists:
      川菜: {tags: cuisine:川菜}
      粤菜: {tags: cuisine:粤菜}
      湘菜: {tags: cuisine:湘菜}
      鲁菜: {tags: cuisine:鲁菜}
  西餐:
    gist: 家常西餐从沙拉、意面和浓汤起步，再练煎肉和烤箱菜。要点是食材擦干、锅和烤箱先热透、盐分几次放，肉煎好后静置几分钟再切。
    stands_for: cuisine:西餐
    dishes: {tags: cuisine:西餐, titled: 意面 意大利面 牛排 沙拉 浓汤 蘑菇汤 罗宋汤 披萨 烤鸡 烩饭 焗 三文鱼}
    cards:
      - 煎牛排怎么 牛排几分熟 菲力、西冷
      - 意面酱挂不上 意式烩饭
      - 黄油、奶油 特级初榨
      - 烤箱预热 烤整鸡 烤蔬菜
  日料: {gist: 家常日料的味道多来自酱油、味淋、糖和高汤。先把米饭煮好，再做盖饭和汤，最后练蛋卷、炸物和寿司；在家做不必用生食。, words: '日本.{0,3}(?:料理|菜)', stands_for: cuisine:日料, dishes: {tags: cuisine:日料}, cards: [日本的代表, 煮米饭放多少水 寿司饭团, 咖喱太稀, 炸东西脱糊 复炸是]}
  韩餐: {gist: 家常韩餐的味道多来自韩式辣酱、大酱、辣椒粉、蒜和香油。先做拌饭和汤，再做炒年糕和炸鸡，最后学自己腌菜。, stands_for: cuisine:韩餐, cards: [韩国的代表, 辣白菜出水, 年糕粘锅, 烤肉烤串]}
  东南亚菜: {stands_for: cuisine:东南亚菜, cards: [泰国的代表 越南的代表 新加坡的代表 马来西亚的代表, 鱼露是什么, 咖喱是什么 咖喱太稀 牛奶、椰浆, 糯米泡多久]}
  保存:
    gist: 保存食物抓三件事：买回来按一顿的量分装，生熟分开并写上日期，先放进去的先吃。熟食两小时内进冰箱，两三天吃不完的当天就冻起来。
    words: (?:保存|储存|存放)食[材物品]|食[材物品].{0,3}(?:保存|储存|存放)|囤菜
    cards:
      - 剩菜能放几天 剩米饭怎么保存 剩汤剩粥 剩鱼虾海鲜
      - 绿叶菜怎么放 耐放的蔬菜 哪些菜发芽 切好的菜能
      - 干货怎么防潮 有哈喇味
      - 冷冻食物还有 冷冻虾仁和海鲜 冻过的熟食 冰箱异味
  刀工:
    words: 刀工|刀功|切菜|切丝
    dishes: {titled: 土豆丝 肉丝 肉片 鸡丁 干丝 蓑衣 腰花 拍黄瓜 三丝 鱼片}
    cards:
      - 刀工怎么练 滚刀块 菜刀怎么磨
      - 切肉顺纹 切肉总切不薄 鱼片怎么片 鸡腿怎么去骨
      - 蔬菜先洗还是 南瓜太硬 切洋葱
      - 切过生肉的刀板 切好的菜能
  调味:
    words: 调味|调料|味型
    dishes: {titled: 糖醋 鱼香 酸辣 红烧 葱油 宫保 蒜蓉}
    cards:
      - 新手怎么学调味 一盘菜放多少盐 做什么菜都是
      - 调料按什么顺序 盐什么时候放 醋什么时候放 料酒什么时候放
      - 厨房新手要备 生抽和老抽 陈醋、香醋
      - 糖醋汁 凉拌汁 鱼香汁
      - 菜太咸 炒菜没味道
  火候:
    words: 火候|油温
    dishes: {tags: technique:爆炒}
    cards:
      - 火候怎么掌握 大火、中火 断生是 电磁炉火力
      - 油温几成热 热锅凉油 辣椒花椒一炒
      - 炖肉用大火 做菜什么时候盖 收汁怎么收
      - 菜炒不熟 怎么判断肉熟 怎么炒出锅气
  炒:
    stands_for: technique:炒
    cards:
      - 炒菜的基本步骤 炝锅 炒菜先放肉 调料按什么顺序
      - 油温几成热 热锅凉油 怎么炒出锅气
      - 上浆是什么 炒肉又老又柴 勾芡怎么勾
      - 炒菜总粘锅 炒菜出水多 炒青菜怎么保持 炒菜溅油
  爆炒: {stands_for: technique:爆炒, cards: [爆、熘 油温几成热 上浆是什么, 怎么炒出锅气 炒菜出水多]}
  干煸: {stands_for: technique:干煸, cards: [煸炒、干煸 辣椒花椒一炒 干煸豆角]}
  蒸:
    gist: 蒸菜的关键是水开再上锅、水一次加够、按食材定火候和时间。先蒸蔬菜这类不怕过火的，再练时间要掐准的，最后做要腌、要久蒸的肉菜。
    stands_for: technique:蒸 tool:蒸锅
    cards:
      - 蒸菜冷水还是 蒸东西锅里 没有蒸锅 蒸菜盘里积水
      - 蒸蛋放多少水 蒸蛋有蜂窝
      - 蒸鱼要几分钟 清蒸、红烧、水煮 味极鲜、蒸鱼豉油
      - 蒸排骨怎么 蒸肉饼发硬 粉蒸肉发干
      - 红薯、山药、芋头
  烧炖:
    gist: 烧和炖是同一条路：肉先焯或煎，炒香调料，一次加足热水，小火到软烂，再调味收汁。先做熟得快的小块食材，再做要炖一两个小时的。
    stands_for: technique:烧 technique:红烧 technique:炖 technique:焖
    cards:
      - 炖、焖、烧 炖肉放多少水 炖肉用大火 炖肉中途
      - 焯肉用冷水 不同做法选哪块 炖肉放什么香料
      - 糖色怎么炒 红烧菜不上色 收汁怎么收
      - 炖肉不烂 肉不入味 炖肉时土豆
  煎:
    gist: 煎东西要食材擦干、锅先烧热再放油，下锅后别急着翻，定型了自然离锅。先拿结实不易碎的练手，再煎皮薄肉嫩的和厚的。
    stands_for: technique:煎 tool:平底锅
    cards:
      - 煎东西什么时候翻面 热锅凉油 煎炸外面糊
      - 煎蛋粘锅 煎豆腐粘锅 煎鱼粘锅 铁锅不锈钢锅
      - 煎鸡翅 煎牛排怎么 怎么判断肉熟
  炸:
    gist: 炸要管好三样：食材擦干，糊的稀稠，油温。先用中等油温炸熟，再升温复炸到脆；一次少下，油不过半锅，人不离灶。
    stands_for: technique:炸
    cards:
      - 油温几成热 复炸是 常见食材炸多久
      - 炸东西的面糊 炸东西脱糊 炸东西不脆
      - 炸出来很油腻 煎炸外面糊 锅里有水
      - 炸过的油 炸完的油
  卤:
    gist: 卤味的顺序是：食材焯水，炒糖色，用酱油、糖和少量香料调卤水，小火卤熟，再关火泡入味。香料宁少勿多；先卤熟得快的小件，再卤大块肉，最后学养老卤。
    words: 卤菜|卤味
    stands_for: technique:卤
    dishes: {tags: technique:卤}
    cards:
      - 各种卤味 焯肉用冷水 糖色怎么炒
      - 八角、桂皮 草果、白芷 卤水发苦
      - 卤味不入味 酱牛肉一切
      - 老卤怎么养 熟肉和卤味
  烤:
    gist: 烤菜先预热，食材擦干、切得大小一致，薄薄拌油后单层摊开。先烤蔬菜和小块的肉，摸清自家烤箱的脾气，再烤整只的；菜谱的时间只作参考，以中心熟透为准。
    stands_for: technique:烤 tool:烤箱
    cards:
      - 烤箱预热 烤箱常用温度 烤箱能放什么 锡纸和油纸怎么用
      - 烤肉烤串 烤蔬菜 烤整鸡 肉的中心温度
      - 烤箱和空气炸锅怎么清洁
  凉菜:
    gist: 凉菜好吃靠三步：食材该焯的焯、该杀水的杀水，再沥干；料汁单独调好，用热油激出香味；临吃才拌。先学一个基本的料汁，再变出别的味。
    stands_for: technique:凉拌 course:凉菜
    dishes: {titled: 凉拌 拍黄瓜 皮蛋豆腐 口水鸡 蒜泥 白切 手撕鸡 炝拌 夫妻肺片}
    cards:
      - 凉拌汁怎么调 辣椒油不香 芝麻酱怎么澥 蘸料和凉菜
      - 凉拌菜要不要焯 蔬菜焯水要多久 焯水后要不要
      - 凉拌菜出水 杀水是
      - 凉菜能隔夜
  汤:
    gist: 煲汤先焯水去血沫，水一次加足，大火烧开转小火，盐最后放。先学十几分钟的快汤，再学炖一两个小时的；要清汤用小火，要白汤保持翻滚。
    words: 煲汤|炖汤|靓汤
    stands_for: course:汤
    dishes: {tags: course:汤, titled: 排骨汤 鸡汤 鱼汤 鱼豆腐汤 蛋花汤 鸡蛋汤 羊肉汤 鸭汤 骨汤}
    cards:
      - 煲汤多久合适 焯肉用冷水 炖菜煮汤按 炖汤用砂锅
      - 高汤是什么 骨头汤怎么熬白 汤浑浊 鱼汤怎么熬成
      - 汤不鲜 汤太咸 汤太油
      - 营养在汤里
      - 剩汤剩粥
  粥:
    gist: 粥要熬得好，靠米和水的比例、一次加足水、小火保持微滚，后段勤搅。先把白粥熬稠，再加杂粮，最后学加肉加菜的咸粥。
    stands_for: course:粥
    cards:
      - 煮粥米和水 煮粥用冷水 粥怎么熬才 粥煮多久
      - 煮粥煮面溢锅 粥太稀 肉粥、海鲜粥
      - 剩汤剩粥
  面条:
    gist: 一碗面分三件事：面煮到刚好，汤或酱有底味，浇头先做好再下面。先学清汤面和拌面，再学炒面和炖浇头，最后自己和面擀面。
    stands_for: course:面条 course:汤面 course:拌面 course:炒面
    cards:
      - 煮面用冷水 面条煮多久 面条坨了 一个人吃多少面条
      - 阳春面、清汤面 葱油怎么熬 炒面、炒粉
      - 手擀面怎么 和面放多少水
  空气炸锅:
    gist: 空气炸锅是一台小的热风烤箱：食材擦干，薄刷一层油，单层摆开，中途翻面。先做薯类和小块的肉，宁可少定几分钟再补；肉以中心熟透为准。
    stands_for: tool:空气炸锅
    dishes: {titled: 空气炸锅}
    cards:
      - 空气炸锅代替油炸 烤箱和空气炸锅怎么换算
      - 空气炸锅能放什么 空气炸锅能放锡纸 空气炸锅冒烟
      - 空气炸锅烤肉类 肉的中心温度 空气炸锅烤红薯 空气炸锅做蛋挞
      - 烤箱和空气炸锅怎么清洁
  微波炉:
    gist: 微波炉擅长蒸、煮含水多的小份食物，不擅长煎烤上色。先记住什么不能放进去；做菜时切得大小一致，加盖留缝，分段加热，取出前静置一两分钟。
    stands_for: tool:微波炉
    dishes: {titled: 微波}
    cards:
      - 微波炉能用什么容器 哪些东西不能进 金属和锡纸 鸡蛋能进微波炉
      - 微波炉热饭菜 微波炉热馒头 微波炉热牛奶
      - 微波炉做蔬菜 微波炉蒸鱼 微波炉做鸡翅 微波炉蒸蛋羹
      - 微波炉怎么清洁
  便当:
    gist: 带饭选再加热也好吃的烧菜、炖菜和根茎类蔬菜，出锅就分装，尽快冷藏，吃前热透。一周的量不要都放冷藏，后几天的冻起来。
    words: 带[午晚中]?[饭餐]|餐盒
    stands_for: scenario:便当
    cards:
      - 带饭怎么带 保温饭盒 剩菜能放几天
      - 一周的备餐 哪些熟菜能冷冻 剩米饭怎么保存 切好的菜能
      - 微波炉热饭菜 微波炉能用什么容器 保鲜盒的油渍
      - 一日三餐怎么搭配 一个人怎么同时 一个人吃多少米
    lists: &everyday
      荤菜: {tags: course:荤菜}
      蔬菜: {tags: course:蔬菜}
      豆腐: {foods: 豆腐}
  年夜饭:
    gist: 年夜饭先定人数和菜单，凉菜、炖菜、蒸菜、炒菜搭配，现炒的不超过三道。能炖能卤的提前一天做好，当天先上凉菜，蒸锅和炒锅同时用，没做过的菜最多一道。
    words: 年夜饭|团圆饭|年菜|过年|除夕|春节
    dishes: {tags: scenario:宴客}
    cards:
      - 过年吃什么 请客做几个菜 宴席上吃鱼
      - 请客每人备 菜谱分量翻倍 饺子按人数
      - 一个人怎么同时 菜怎么保温 扣肉蒸碗冻了 整只冻鸡
      - 剩菜能放几天 炸丸子酥肉怎么保存
    lists: &feast
      凉菜: {tags: course:凉菜}
      荤菜: {tags: course:荤菜}
      鱼虾: {tags: course:水产}
      蔬菜: {tags: course:蔬菜}
  宴客:
    gist: 请客先问人数和忌口，再定菜单：凉菜、炖菜、蒸菜、炒菜搭配，现炒的不超过三道。炖菜和切配提前做好，客人到了先上凉菜，没做过的菜最多一道。
    words: 请客|家宴|待客|招待|宴客|一桌|聚[餐会]|(?:朋友|同事|同学|客人|亲戚|亲家|公婆|[丈岳]母|父母).{0,3}(?:来|上门)
    stands_for: scenario:宴客
    dishes: {tags: scenario:宴客}
    cards:
      - 请客做几个菜 请客每人备 中餐的上菜顺序
      - 一个人怎么同时 菜怎么保温 切好的菜能
      - 菜谱分量翻倍 一家人口味不同
      - 剩菜能放几天
    lists: *feast
  早餐:
    stands_for: course:早餐
    cards:
      - 早餐怎么吃才营养 早饭只喝粥 早餐吃燕麦
      - 电饭煲预约 冷藏发面 速冻包子馒头 馄饨包多了
      - 鸡蛋饼的面糊 鸡蛋煮几分钟 豆浆豆和水 摊饼总破
      - 馒头包子怎么保存
    lists:
      饼: {titled: 鸡蛋饼 土豆丝饼 煎饼 灌饼 松饼}
      粥: {titled: 粥 燕麦 豆浆}
      蛋和面包: {titled: 三明治 法式吐司 蛋羹 厚蛋烧 煎蛋}
      面和馄饨: {titled: 阳春面 馄饨 鸡蛋面 拌面}
  快手菜:
    gist: 做得快靠提前准备：周末把肉按顿分装，家里常备耐放的蔬菜。进门先煮上饭，再做一个蒸或炖的、一个快炒的，半小时就能开饭。
    words: 上班族|打工人|[下加]班|工作日|工作[很太]?忙|没时间|没空|备菜|备餐
    stands_for: scenario:快手
    dishes: {tags: scenario:快手}
    cards:
      - 一个人怎么同时 哪些菜容易熟 电饭煲预约
      - 生肉买回来怎么分装 腌好的生肉 冻肉怎么最快 切好的菜能
      - 耐放的蔬菜 哪些熟菜能冷冻 冷冻蔬菜要解冻
      - 上班族怎么吃
    lists: *everyday
  一人食:
    gist: 一个人做饭最怕买多和费事：少量勤买，肉按顿分装冷冻，多做饭菜一锅出的。一口锅、一把刀和几样基本调料就能起步。
    words: 一人食|独居|一个人[住吃做过生]
    dishes: {tags: scenario:快手}
    cards:
      - 一个人吃多少米 一个人吃多少面条 一日三餐怎么搭配
      - 耐放的蔬菜 生肉买回来怎么分装 葱花香菜能冷冻 剩米饭怎么保存
      - 厨房新手要备 家里该买什么锅
      - 电饭煲做腊肠 哪些熟菜能冷冻
    lists: {面: {tags: course:面条}, 饭: {tags: course:米饭}, 蔬菜: {tags: course:蔬菜}}
  电饭煲:
    gist: 电饭煲除了煮饭，还能焖、炖、蒸，不适合爆炒。先做饭菜一锅出的焖饭，再做焖肉和汤；不要装过最高水位线，生肉不要用预约。
    stands_for: tool:电饭煲
    dishes: {titled: 电饭煲}
    cards:
      - 电饭煲做腊肠 电饭煲焖鸡 电饭煲炖肉 电饭煲能炒菜
      - 电饭煲蒸馒头 电饭煲煮面条 电饭煲焖红薯 电饭煲做蛋糕
      - 电饭煲提前跳闸 电饭煲煮粥为什么 电饭煲煮饭为什么
      - 电饭煲预约 电饭煲清洗
  高压锅:
    stands_for: tool:高压锅
    cards:
      - 高压锅怎么安全 高压锅能炸 高压锅为什么
      - 普通锅和高压锅时间 高压锅煮饭 高压锅煮绿豆 炖肉放多少水
      - 炖汤用砂锅 收汁怎么收 微波炉高压锅会
  电饼铛:
    gist: 电饼铛是上下同时加热的平底锅，最适合烙饼、煎饺和薄的肉菜。先预热再刷油，从面糊摊的饼做起，再学和面的饼和带馅的。
    stands_for: tool:电饼铛
    dishes: {titled: 烙饼 葱油饼 鸡蛋饼 馅饼 韭菜盒子 土豆丝饼 锅贴}
    cards:
      - 电饼铛和平底锅 电饼铛烙饼 电饼铛做煎饺
      - 电饼铛烤肉 电饼铛烤红薯 电饼铛做披萨
      - 烙饼怎么不硬 发面饼的面 怎么看烙饼
      - 电饼铛怎么清洗
  厨具:
    gist: 家里有一口炒锅、一口汤锅、一把菜刀和生熟两块菜板就够起步，缺什么再添什么。锅好不好用多半看保养：铁锅用后烧干，不粘锅不干烧，砂锅不骤冷骤热。
    words: 厨具|锅具|炊具|[买选挑].{0,3}(?<![火炸压])锅
    cards:
      - 家里该买什么锅 生铁锅和熟铁锅 304和316 电磁炉能用什么锅
      - 新铁锅怎么开锅 铁锅生锈 铁锅不锈钢锅总
      - 不粘锅怎么用 不粘锅涂层 砂锅怎么用
      - 木菜板、竹菜板 菜刀怎么磨 炒菜铲子
  厨房清洁:
    gist: 厨房趁热擦最省力：每顿饭后擦灶台、洗抹布，每周清冰箱和水槽，每月洗一次油烟机的油网。不同的清洁剂不要混用。
    words: 厨房.{0,6}(?:清洁|卫生|干净|打扫|收拾)|(?:清洁|打扫|收拾)厨房
    cards:
      - 油烟机灶台 锅烧糊了 水壶除水垢 屋里的油烟味
      - 抹布和碗筷 切过生肉的刀板 菜板发霉
      - 冰箱异味 微波炉怎么清洁 烤箱和空气炸锅怎么清洁
      - 水槽堵了 厨房小飞虫 厨房有蟑螂
  食品安全:
    gist: 家里的食品安全就是五件事：手和用具干净，生熟分开，做熟做透，熟食不在室温久放，可疑的东西不吃。
    words: 食品安全|食物中毒|吃坏肚子
    cards:
      - 饭菜在室温 剩菜能放几天 剩菜怎么热
      - 肉的中心温度 豆角要做多久 煮豆浆糊底
      - 切过生肉的刀板 生肉要不要洗 怎么解冻最安全
      - 哪些菜发芽 水果烂了一块 农药残留 过期食品
  腌菜:
    gist: 腌菜靠盐量准、容器干净无油、菜始终压在液面下。先做冷藏一两天就吃的，再学要发酵的；发霉、发黏或有臭味的整坛丢掉。
    words: 腌.{0,2}菜|泡菜|咸菜|酱菜|腌制
    dishes: {titled: 四川泡菜 韩式辣白菜 腌萝卜 腌黄瓜 腌雪里蕻 腌芥菜 腌蒜苔 糖蒜}
    cards:
      - 泡菜腌菜放多少盐 腌菜用什么盐 哪些菜适合晒干 装酱的玻璃瓶
      - 泡菜生花 泡菜发软 泡菜不酸
      - 萝卜干不脆 酸豆角空心 东北酸菜烂缸
      - 腌菜腊肉致癌 咸菜能天天
  馅:
    gist: 调馅的顺序是：肉先加盐和调料，分次打进水搅上劲；菜切碎去掉多余的水，拌上油；临包再把两样合到一起。
    words: '[调拌和做]馅|馅料'
    dishes: {titled: 饺子 水饺 包子 馄饨 馅饼 韭菜盒子}
    cards:
      - 肉馅怎么调 肉馅肥瘦 葱姜水 生肉馅怎么尝
      - 做馅的菜要不要 素馅太散 馅出水 肉馅腥
      - 猪肉馅配 牛肉馅配 素馅有哪些
      - 饺子和饺子馅怎么保存
  火锅:
    gist: 在家吃火锅要备四样：锅底、涮菜、蘸料和主食。耐煮的先下，肉涮到熟透，夹生肉的筷子单用一双。
    words: 火锅|涮锅
    dishes: {titled: 火锅}
    cards:
      - 涮火锅买什么 请客每人备 火锅下菜顺序 毛肚、鸭肠
      - 火锅蘸料 芝麻酱怎么澥 高汤是什么
      - 火锅越煮越咸 火锅怎么吃健康
      - 卤水和火锅汤底
  烧烤:
    gist: 烧烤前把肉切匀、提前腌好，一路冷藏。等明火退了再烤，勤翻面，酱和撒料最后放；炭火只能在室外用。
    words: 烧烤|烤串
    dishes: {titled: 烤羊肉串 烤鸡翅 烤茄子 烤鱼 烤生蚝 烤五花 烤玉米 烤羊排}
    cards:
      - 烧烤买什么 肉要怎么腌 孜然和小茴香
      - 烤肉烤串 烤蔬菜 羊排怎么烤 肉的中心温度
      - 野餐和长途 切过生肉的刀板 烧焦的食物
  野餐:
    gist: 带出门吃的，选凉了也好吃、不出汤、能用手拿的，当天做，凉透再装盒。肉蛋奶放进加了冰袋的保温箱，先吃容易坏的。
    words: 野餐|露营|郊游|[春秋]游|自驾|徒步|路上吃
    dishes: {titled: 三明治 饭团 寿司卷 紫菜包饭 卤鸡腿 卤蛋 鸡肉卷 烤鸡翅 酱牛肉}
    cards: [野餐和长途 饭菜在室温 保温饭盒, 寿司饭团卷 寿司、饭团能 熟肉和卤味, 方便带出门 切开的水果 健康零食, 烧烤买什么 切过生肉的刀板 自热锅]
  糖水:
    gist: 糖水先把干货和豆子泡透，小火煮到软烂，糖最后放。先学一锅煮成的，再学要掌握温度、会凝固的。
    words: 糖水|甜汤|甜羹
    dishes: {titled: 糖水 银耳 红豆汤 绿豆汤 双皮奶 姜撞奶 杨枝甘露 西米露 芝麻糊}
    cards:
      - 绿豆汤、银耳汤用冷水 白糖、冰糖 煮西米的水量
      - 银耳不出胶 红豆汤不起沙 莲子煮不烂 双皮奶和
      - 杨枝甘露太稀 芋圆的薯泥
      - 银耳汤绿豆汤能隔夜
  茶:
    gist: 泡茶看三样：茶和水的比例、水温、时间。越嫩的茶水温越低；先认清手里是哪一类茶，再照那一类的泡法微调。
    words: 泡茶|茶艺|茶道
    cards:
      - 红茶绿茶乌龙茶 绿茶怎么泡 红茶怎么泡 乌龙茶怎么泡
      - 普洱和黑茶 白茶怎么泡 茉莉花茶 冷泡茶
      - 一天喝多少茶 晚上能喝茶
      - 哪些茶叶要放 隔夜茶
  咖啡:
    gist: 咖啡的味道由豆子新不新鲜、研磨粗细、粉水比和水温决定。先用秤固定一个配方，每次只改一样，再学加奶的。
    words: 咖啡(?!因)
    dishes: {titled: 手冲咖啡 冷萃咖啡 拿铁咖啡 生椰拿铁}
    cards:
      - 手冲咖啡怎么冲 咖啡太苦 挂耳咖啡
      - 法压壶 摩卡壶 冷萃咖啡怎么
      - 在家怎么打奶泡 速溶咖啡
      - 一天喝多少咖啡 晚上能喝茶
  海鲜:
    gist: 海鲜要鲜活、当天做、刚熟透就离火。先学白灼和清蒸，记住各自的时间，再学收拾带壳的和整条的，最后练煎和烧。
    words: 海鲜|海货|水产
    dishes: {titled: 白灼虾 油焖大虾 清蒸鲈鱼 炒蛤蜊 炒花蛤 炒花甲 扇贝 生蚝 鱿鱼 带鱼 梭子蟹 香辣蟹 黄花鱼}
    cards:
      - 清蒸、红烧、水煮 活鱼怎么杀 生虾怎么快速 活螃蟹怎么刷
      - 蒸鱼要几分钟 虾煮几分钟 蛤蜊、蛏子煮 螃蟹蒸多久 生蚝、扇贝
      - 鱼怎么去腥 虾有腥味 煎鱼粘锅
      - 活鱼活虾买回来 活蛤蜊、蛏子 剩鱼虾海鲜
  省钱:
    gist: 省钱主要靠不扔东西：先定几天的菜再去买，多买应季和耐放的，肉按顿分装冷冻；便宜的蛋白质来源多吃，一样食材安排两三种做法。
    words: 省钱|不浪费|少浪费|节省|节俭|买菜|伙食费|生活费|菜钱|预算|便宜|手头紧
    cards:
      - 耐放的蔬菜 生肉买回来怎么分装 绿叶菜怎么放 蔬菜怎么冷冻
      - 一个人吃多少米 一天吃多少蔬菜 一天吃多少肉
      - 剩菜能放几天 哪些熟菜能冷冻 蔬菜蔫了 临期食品
      - 不同做法选哪块 整鸡怎么分割 芹菜叶、萝卜缨
    lists: {鸡蛋: {titled: 炒鸡蛋 炒蛋 蒸蛋 蛋羹}, 豆腐: {foods: 豆腐}, 蔬菜: {tags: course:蔬菜}}
  脂肪肝:
    light: true
    words: 脂肪肝
    dishes: {tags: scenario:减脂}
    cards:
      - 脂肪肝怎么吃 减肥该怎么吃 一个月减多少 吃什么养肝
      - 一天吃多少糖 每天喝点酒 果汁能代替水果
      - 脂肪少的肉 粗粮有哪些 外卖怎么吃
      - 做菜怎么少放油 油炸的菜不想炸 红烧、糖醋怎么少放糖
    lists: {蔬菜: {tags: course:蔬菜}, 鱼虾: {tags: course:水产}, 豆腐: {foods: 豆腐}}
  夏天:
    stands_for: scenario:消暑
    cards:
      - 三伏天怎么吃 没胃口吃什么 天热防暑 出汗多补
      - 夏天的时令 凉拌汁怎么调 凉拌菜要不要焯 凉面怎么才
      - 饭菜在室温 凉菜能隔夜
    lists: {凉菜: {tags: course:凉菜}, 汤: {tags: course:汤}, 面: {tags: course:面条}}
  春天:
    words: 春[天季]|开春
    dishes: {month: 4}
    cards: [春天的时令 春天的节气 节气养生, 竹笋发涩 哪些菜要先焯水 野菜和槐花, 炒青菜怎么保持 芹菜、蒜薹, 春饼怎么薄 青团开裂]
    lists: &seasonal
      蔬菜: {tags: course:蔬菜}
      荤菜: {tags: course:荤菜}
      汤: {tags: course:汤}
  秋天:
    words: 秋[天季燥]|入秋
    dishes: {month: 10}
    cards: [秋天的时令 秋冬的节气 节气养生, 秋燥吃什么 梨汤有什么 银耳不出胶, 莲藕炖不粉 红薯、山药 削山药, 螃蟹蒸多久 糖炒栗子]
    lists: *seasonal
  少油少盐:
    light: true
    words: 少[油盐]|[低减控][油盐]|清淡饮食|吃得?清淡
    stands_for: low:fat low:sodium
    dishes: {low_in: fat sodium}
    cards:
      - 清淡饮食是 一天吃多少盐 一天吃多少油
      - 做菜怎么少盐 藏盐多的 减盐酱油
      - 做菜怎么少放油 水油焖 油炸的菜不想炸 茄子太吸油
      - 红烧、糖醋怎么少放糖 脂肪少的肉
    lists: {蔬菜: {tags: course:蔬菜}, 鱼虾: {tags: course:水产}, 豆腐: {foods: 豆腐}}
  冬天:
    gist: 冬天多做炖菜、汤和粥，用应季的萝卜、白菜和薯类，一锅有肉有菜，端上桌也不容易凉。不必特意进补，蔬菜照常吃够。
    stands_for: scenario:暖身
    cards:
      - 冬天要不要进补 冬天的时令 手脚冰凉
      - 炖肉放多少水 羊肉怎么去膻 煲汤多久 砂锅怎么用
      - 菜怎么保温 冬天阳台
    lists: {炖菜: {tags: technique:炖}, 汤: {tags: course:汤}, 粥: {tags: course:粥}}
  增肌:
    light: true
    words: 增肌|健身(?!.*减[脂肥])|练肌肉|撸铁
    stands_for: scenario:高蛋白
    dishes: {tags: scenario:高蛋白}
    cards:
      - 增肌怎么吃 按体重一天要多少蛋白质 按体重一天要多少热量
      - 高蛋白食物 脂肪少的肉 蛋白粉怎么喝 蛋白质吃多了
      - 运动前后怎么吃 一天吃多少碳水
      - 鸡胸肉怎么做不柴 牛肉怎么炒才嫩 生米生肉和熟重
    lists: {鸡肉: {foods: 鸡肉}, 牛肉: {foods: 牛肉}, 鱼虾: {tags: course:水产}}
  补铁:
    light: true
    words: (?<!地中海)贫血|缺铁|补铁|补血
    dishes: {rich_in: iron}
    cards:
      - 贫血吃什么 缺铁有什么表现 吃铁剂要忌
      - 含铁高的食物 动物内脏多久 铁锅炒菜能补铁
      - 含维生素C的 含叶酸的 含维生素B12
      - 猪肝怎么炒 鸭血、猪血怎么煮 牛肉怎么炒才嫩
    lists: {牛肉: {foods: 牛肉}, 肝和血: {titled: 猪肝 鸭血 猪血}}
  补钙:
    light: true
    words: 补钙|缺钙|骨质疏松
    dishes: {rich_in: calcium}
    cards:
      - 含钙高的食物 一天喝多少牛奶 豆制品一天 骨头汤补钙
      - 骨质疏松吃 含维生素D的 晒太阳能补钙
      - 钙片哪种好 钙铁锌补多了 草酸高的
      - 嫩豆腐老豆腐
    lists: {豆腐: {foods: 豆腐}, 蔬菜: {tags: course:蔬菜}}
  养胃:
    light: true
    words: 养胃|胃不好|胃病|胃炎
    dishes: {tags: scenario:养胃}
    cards:
      - 胃不好怎么养 什么食物容易消化 清淡饮食是 吃饭不规律
      - 胃不好吃什么主食 喝粥养胃 胃不好吃什么水果
      - 胃不好能喝牛奶 胃不好能喝茶
      - 反酸烧心 胀气怎么吃
    lists: &soft
      鱼: {titled: 清蒸鳕鱼 清蒸鲈鱼 清蒸多宝鱼}
      蛋羹和豆腐: {titled: 蛋羹 蒸蛋 水蛋 蒸豆腐 豆腐羹}
      粥: {tags: course:粥}
  病后:
    light: true
    words: 术后|手术|病后|出院
    dishes: {tags: scenario:养胃}
    cards:
      - 手术后吃什么 有伤口要忌口 发物是什么
      - 什么食物容易消化 高蛋白食物 营养在汤里 没胃口吃什么
      - 吃抗生素要 食疗能代替 便秘吃什么
    lists: *soft
  通便:
    light: true
    words: 便秘|通便
    dishes: {rich_in: fibre}
    cards:
      - 便秘吃什么 高纤维食物 一天喝多少水
      - 粗粮有哪些 多吃粗粮反而 杂粮饭和糯米饭
      - 吃什么对肠道 益生菌能 一天吃多少蔬菜
    lists: {蔬菜: {tags: course:蔬菜}, 粥: {tags: course:粥}}
  中学生:
    light: true
    words: '[高中]考|备考|考生|青春期|[初高]中生|高三|初三'
    cards:
      - 青春期和考生 一日三餐怎么搭配 吃什么补脑
      - 早餐怎么吃才营养 夜里饿了 健康零食有哪些
      - 含钙高的食物 含铁高的食物 功能饮料
    lists: *everyday
  过敏:
    light: true
    stands_for: allergy
    cards:
      - 过敏体质吃什么 营养成分表和配料表 一家人口味不同
      - 一日三餐怎么搭配 高蛋白食物 一天要吃多少种
    lists: {荤菜: {tags: course:荤菜}, 蔬菜: {tags: course:蔬菜}, 主食: {tags: course:主食}, 早餐: {tags: course:早餐}}
  素食:
    light: true
    stands_for: diet:素食 diet:纯素 course:素菜
    dishes: {tags: course:素菜}
    cards:
      - 吃素怎么保证 含铁高的食物 含钙高的食物 缺维生素B12
      - 嫩豆腐老豆腐 豆腐不入味 干豆泡多久
      - 炒青菜怎么保持 素馅有哪些
    lists:
      豆腐: {foods: 豆腐}
      蔬菜: {tags: course:蔬菜}
      菌菇: {foods: 菌菇}
  糖尿病:
    stands_for: condition:diabetes
    cards:
      - 糖尿病怎么吃 有没有降血糖 吃二甲双胍
      - 糖尿病吃什么主食 糖尿病能喝粥 糙米、杂粮饭 含糖和淀粉少
      - 糖尿病早餐 糖尿病喝什么
      - 糖尿病要忌 糖尿病能吃无糖
      - 糖尿病吃什么水果 糖尿病吃什么零食
    dishes: {low_in: carbohydrate}
    lists: &light
      蔬菜: {tags: course:蔬菜}
      鱼虾: {tags: course:水产}
      豆腐: {foods: 豆腐}
      鸡肉: {foods: 鸡肉}
  高血压:
    stands_for: condition:pressure
    cards:
      - 高血压怎么吃 吃降压药 含钾高和低
      - 高血压不能吃 一天吃多少盐 减盐酱油
      - 做菜怎么少盐 含钠低的食物
      - 高血压早餐 高血压喝什么 高血压吃什么水果
    dishes: {low_in: sodium}
    lists: *light
  血脂高:
    stands_for: condition:lipids
    cards:
      - 血脂高怎么吃 甘油三酯 吃他汀 胆固醇高的食物
      - 做菜怎么少放油 一天吃多少油 脂肪少的肉
      - 血脂高早餐 血脂高喝什么 血脂高吃什么水果
    dishes: {low_in: saturated_fat}
    lists: *light
  痛风:
    stands_for: condition:gout
    cards:
      - 痛风不能吃 痛风能吃豆制品 痛风喝什么汤
      - 痛风吃什么好 嘌呤低的肉 嘌呤低的鱼 蔬菜的嘌呤
      - 痛风早餐 痛风吃什么主食 痛风吃什么水果
      - 痛风喝什么
    lists:
      蔬菜: {tags: course:蔬菜}
      鸡蛋: {foods: 鸡蛋}
      豆腐: {foods: 豆腐}
  减脂:
    light: true
    stands_for: condition:slimming scenario:减脂
    cards:
      - 减肥该怎么吃 减肥一天吃多少 节食减肥 减肥平台期
      - 减肥早餐 减肥午餐 减肥晚餐
      - 减肥吃什么主食 减肥吃什么肉 减肥嘴馋
      - 做菜怎么少放油 鸡胸肉怎么做不柴
    dishes: {tags: scenario:减脂}
    lists: *light
  孕期:
    stands_for: condition:pregnant
    cards:
      - 孕期总体 孕早期吃 孕中期吃 孕晚期吃
      - 孕妇不能吃什么 孕妇能吃凉菜
      - 孕妇怎么补叶酸 孕妇怎么补铁 孕妇怎么补钙
      - 孕吐吃什么 孕妇早餐
    lists: *light
  哺乳期:
    stands_for: condition:nursing
    cards:
      - 哺乳期吃什么 坐月子吃什么 吃什么下奶
      - 哺乳期不能吃 坐月子要忌
      - 产后怎么补铁 哺乳期怎么补钙
      - 月子里和哺乳期早餐 月子里和哺乳期喝什么汤
    lists: *light
  辅食:
    words: 辅食
    stands_for: condition:baby
    dishes: {tags: scenario:辅食}
    cards:
      - 宝宝几个月加辅食 六个月宝宝 七到九个月 十到十二个月
      - 一岁内宝宝不能 易过敏的辅食 宝宝能喝果汁
      - 宝宝什么时候能吃肉 宝宝怎么加鸡蛋 宝宝怎么补铁
      - 宝宝吃辅食干呕 宝宝不爱吃辅食
      - 辅食怎么冷冻
    lists:
      肉和鱼: {tags: course:荤菜}
      菜泥和果泥: {tags: course:素菜}
      粥: {tags: course:粥}
  孩子:
    light: true
    words: 小学生|上小学|幼儿园|[一二三四五六]年级
    stands_for: condition:young_child scenario:儿童
    cards:
      - 幼儿园孩子 一两岁宝宝 小学生怎么吃
      - 孩子早餐 孩子吃什么零食 孩子喝什么饮料
      - 孩子挑食 孩子怎么补钙 刺少的鱼
    lists:
      蛋: {titled: 蛋羹 蒸蛋 炒鸡蛋 鸡蛋饼}
      肉: {titled: 肉饼 丸子 鸡丁 肉末}
      鱼虾: {titled: 鳕鱼 虾仁 鱼丸}
      蔬菜: {titled: 西兰花 南瓜 胡萝卜 青菜 菠菜}
  老人:
    light: true
    words: 老人|老年|牙口|软食|假牙|(?:奶奶|爷爷|姥[姥爷]|外[公婆]).{0,8}(?:[咬嚼]不|牙|[七八九]十)
    stands_for: condition:teeth
    dishes: {tags: scenario:养胃}
    cards:
      - 老人怎么吃 老人怎么补蛋白质 老人怎么补钙
      - 牙口不好 老人没胃口 刺少的鱼
      - 老人早餐 老人喝什么
    lists: *light
  均衡饮食:
    light: true
    loosely: 三餐|饮食|膳食|伙食|营养|吃得.?健康|吃饭
    cards:
      - 一日三餐怎么搭配 一天要吃多少种 三餐几点吃
      - 一天吃多少蔬菜 一天吃多少肉 一天吃多少主食 一周吃几次鱼
      - 做菜怎么少盐 做菜怎么少放油 蔬菜怎么做营养
      - 早餐怎么吃才营养 健康零食有哪些
    lists: *light
  家常菜:
    gist: 先备齐一口炒锅和几样基本调料，学会煮饭，再把两三道快炒的菜反复做熟。下锅前把菜切好、调料摆好，用中火，盐少放再尝；顺手了再学红烧和清蒸。
    words: 不太?会(?:做[饭菜]|烧[饭菜]|下厨)|没[做下]过[饭菜厨]|(?:学|开始).{0,4}(?:做饭|下厨)|第一次(?:做饭|下厨)|厨房(?:新手|小白)
    loosely: 做饭|做菜|中餐|烧饭|烧菜|煮饭|下厨|厨房|厨艺|掌勺|外卖|基本功|烹饪|烹调|技法|家常|零基础|新手|小白|上灶|灶火
    dishes: {titled: 西红柿炒鸡蛋 蛋炒饭 酸辣土豆丝 蒸鸡蛋羹 蒜蓉西兰花 可乐鸡翅 青椒肉丝 麻婆豆腐 红烧肉 清蒸鲈鱼 黄焖鸡 鱼香肉丝 回锅肉 宫保鸡丁}
    cards:
      - 新手怎么把菜 炒菜的基本步骤 刀工怎么练
      - 厨房新手要备 家里该买什么锅 生抽和老抽
      - 大火、中火 油温几成热 怎么判断肉熟
      - 新手怎么学调味 一盘菜放多少盐 菜太咸
      - 煮米饭放多少水 焯水是什么
      - 炒菜总粘锅 炒菜溅油
      - 剩菜能放几天 切过生肉的刀板

# Cards for one age, in months. They are left out for a child of another.
ages: {宝宝几个月加辅食: [0, 6], 六个月宝宝: [0, 6], 七到九个月: [7, 9], 十到十二个月: [10, 12], 一两岁宝宝: [12, 35], 幼儿园孩子: [36, 71], 小学生怎么吃: [72, 155]}

# The card that explains a term of a recipe's steps, and its follow-up.
terms:
  蛋白霜|打发蛋白|蛋[白清].{0,8}打发: 蛋白打到 蛋白打不发
  (?:蛋白霜|蛋黄糊|低筋).{0,30}翻拌: 翻拌和消泡
  黄油.{0,6}软化: 黄油软化
  糖色|糖.{0,16}(?:琥珀|枣红|棕红): 糖色怎么炒 糖色发苦
  收汁|收浓|收到.{0,4}[浓稠]|大火收: 收汁怎么收
  勾芡|水淀粉: 勾芡怎么勾 勾芡结块
  上浆: 上浆是什么
  成热: 油温几成热
  复炸: 复炸是
  发酵|发至: 怎么判断面发好 面发不起来
  揉.{0,8}光滑: 怎么把面揉光
  烤箱.{0,12}预热|预热.{0,6}烤箱: 烤箱预热 烘焙上色
  二次醒发|二发: 二次醒发
  肉.{0,12}焯: 焯肉用冷水
  豆瓣酱?.{0,12}红油: 豆瓣酱怎么炒

# In a card's title: something went wrong, or has to be stored.
trouble: 怎么办|补救|总|太|(?<!要)不(?!要|同|锈|粘锅|伤手|放|用)|塌|裂|湿|凹|发[硬黏苦黄干]|消失|出水|粘锅|腥味|冒烟|又老|蜂窝|积水|溢锅|浑浊|糊了|脱糊|油腻|一个味|一切就散|就糊|夹生|粘笼|没有\S+味|没味道|发软|出汤|漏|爆开
# In a card's title: it tells how to do something well, though it names a fault.
how_to: 怎么(?!办|补救|回事|看)
keeping: 保存|保养|清[洁洗]|隔夜|刀板|怎么养|还能再用|怎么扔|油渍
# Words that make no two cards alike.
asking: 怎么[才办]?|为?什么|哪些|多[久少]
# A card that is beside the point, unless the question has the word too.
aside: 由来|为什么[辣麻变]|口气|名字|传说|微波炉|电饭煲|电饼铛|空气炸锅|高压锅|馅|宝宝|辅食|孩子|孕|哺乳|月子|老人|糖尿病|痛风|高血压|血脂|减肥|胖|切得
# In a question: something keeps going wrong.
complaint: 总是|总[塌粘糊碎老有]|老是|每次|都[老柴塌糊硬腥]|为什么|为啥|失败|翻车|[做蒸炒烤煎炸炖]不好|不好吃
# Where there is a choice, these are left out of light meals.
heavy: technique:炸 scenario:油腻 taste:重辣 taste:麻辣 taste:香辣 taste:咸甜 taste:甜 taste:酱香 food:皮蛋 food:腊肉 food:腊肠 food:可乐
# These are preferred.
plain: taste:清淡
# The class of the foods that a cook may buy, or learn to make.
bought: 主食
# In a card on a cuisine: one of the dishes that it lists.
enumerated: (?<=[、有和])\w{2,5}?(?=[、，。；和])
# A recipe's tip that is not worth repeating.
chatter: 这道菜|这是一道|本例|本菜谱|技术总结|这里以|购买|可加可不加|根据.{0,4}口味|原汁原味|次要
# A tip that warns of a mistake. Only such a one is quoted from a recipe that is not built in.
instructive: 否则|不然|以免|避免|防止|容易|不要|一定要|不能|才[能会]
# Its dishes are not the ones to learn a Chinese food or technique on.
foreign: cuisine:西餐 cuisine:日料 cuisine:韩餐 cuisine:印度菜 cuisine:东南亚菜
# Nor are these, unless many of the subject's dishes are such.
sidelines: course:酱料 course:饮品 course:甜品 course:半成品
# In a dish's name: it is one appliance's or one diet's version, or a short cut.
special: 微波 空气炸锅 电饭煲 蒸箱 速冻 半成品 懒人 减脂 简易
# Files of cards: those that a learner needs first, those that are only curious, those on single dishes, and on regions.
basic: >-
  techniques stove_basics rescue_meat rescue_fish_egg_veg rescue_soup_rice seasoning_sauce doughs dough_ratios baking home_dishes
  home_staples flour_sweets which_foods kitchen_terms cookware appliances appliance_dishes complaints who_eats_what meals_by_person
trivia: food_science food_customs food_pairs food_beliefs how_foods_are_made kinds_and_origins labels_and_odd_foods odd_tastes_and_colours everyday_whys
on_dishes: home_dishes home_staples flour_sweets preserves_and_sweets
regional: food_lore province_foods city_foods world_foods
# In a question: what it names only to set it aside, or does not name at all.
set_aside: (?<=[全方里外表上后前])面|(?:只会|除了|不[做学算想要用]做?|吃腻了?)[^，。,\s]{1,2}
# What somebody who is ill likes to eat is no subject to learn.
liked: (?<=[爱欢]吃)\w+
# The cards on their dishes belong to these.
feasts: 元宵节 清明 端午 中秋 重阳 冬至 腊八 立春 立冬
# In a clause: what it names are only examples.
examples: 比如|例如|像是|这些|那些|之类|什么的|啥的|都想|等等
# In a card's title: it sorts foods by a nutrient, and advises neither more nor less.
neutral: 高和低
# An illness that overrules the diet of a condition beside it.
grave: 肾(?:病|炎|衰|不太?好|功能|脏)|透析|尿毒|肝硬化|胰腺炎|心衰
# A complaint for which advice for everybody holds. Any other illness gets only the cards that name it.
mild: 失眠|睡|更年期|长个|长高|[掉脱白]头?发|痘|上火|口腔溃疡|疲|累|胃口|熬夜|夜班|视力|近视|抽筋|免疫力|抵抗力|气血|湿气|挑食|痛经
# Of a recipe's tips, these come first.
vital: 中毒|熟透|全熟|烫伤|溅|过敏|噎
# A model's summary must keep each of these, with the character after it.
limiting: (?:不|别|没|无|勿|忌|少|避免|限|戒).?
