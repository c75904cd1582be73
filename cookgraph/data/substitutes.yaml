# What to use in place of a food. Model-written, not kitchen-tested.
# `use` names every food of the substitute as the taxonomy does; an empty list means leaving the food out.

# Alcohol
料酒:
  - {use: [黄酒], ratio: 等量, effect: 香气更浓，颜色略深}
  - {use: [啤酒], ratio: 用两倍的量，汤水相应减少, effect: 去腥力弱一些，带麦香，适合烧和炖}
  - {use: [葱, 姜], ratio: 每 15 毫升料酒换成葱 1 根、姜 3 片，拍破后泡少量水用, effect: 不含酒，能去腥，少了酒香}
黄酒:
  - {use: [料酒], ratio: 等量，盐略减, effect: 香气淡一些，做醉鸡这类靠酒出味的菜不合适}
  - {use: [葱, 姜], ratio: 拍破泡水，用等量的葱姜水, effect: 不含酒，只管去腥，没有酒香}
花雕酒:
  - {use: [黄酒], ratio: 等量, effect: 味道接近，醇厚感稍差}
  - {use: [葱, 姜], ratio: 拍破泡水，用等量的葱姜水, effect: 不含酒，只管去腥，没有酒香}
白酒:
  - {use: [料酒], ratio: 用两到三倍的量, effect: 能去腥，香气弱；泡菜、腊味里的白酒不能这样换}
  - {use: [姜, 花椒], ratio: 姜 3 片、花椒 10 粒，用热水泡开放凉, effect: 不含酒，只适合腌肉去腥}
啤酒:
  - {use: [黄酒, 水], ratio: 一份黄酒兑五份水，总量不变, effect: 没有麦香和微苦，酒香更明显}
  - {use: [水, 姜, 白糖], ratio: 等量的水，加姜 3 片、白糖 3 克, effect: 不含酒，成了普通的红烧味}
米酒:
  - {use: [清酒], ratio: 等量, effect: 味道接近，甜味少一些}
  - {use: [水, 白糖, 姜], ratio: 等量的水，加一小撮白糖和姜 2 片, effect: 不含酒，香气淡不少}
清酒:
  - {use: [米酒], ratio: 等量, effect: 略甜，糖可以少放}
  - {use: [水], ratio: 等量, effect: 不含酒，少了酒香}
味淋:
  - {use: [米酒, 白糖], ratio: 每 15 毫升换成米酒 15 毫升加白糖 5 克, effect: 甜度接近，光泽稍差}
  - {use: [水, 白糖], ratio: 每 15 毫升换成水 15 毫升加白糖 6 克, effect: 不含酒，只补甜味和光泽}
红酒:
  - {use: [葡萄汁, 白醋], ratio: 等量葡萄汁，每 100 毫升加白醋 5 毫升, effect: 不含酒，更甜，菜里的糖要减}
  - {use: [番茄, 水], ratio: 每 200 毫升换成番茄 1 个加水 100 毫升, effect: 不含酒，适合炖肉，变成茄汁风味}
白葡萄酒:
  - {use: [清酒, 柠檬汁], ratio: 等量清酒，加几滴柠檬汁, effect: 果香少一些}
  - {use: [水, 柠檬汁], ratio: 等量的水，每 100 毫升加柠檬汁 10 毫升, effect: 不含酒，保留酸味，香气较淡}
朗姆酒:
  - {use: [白兰地], ratio: 等量, effect: 果香代替了焦糖香}
  - {use: [橙汁], ratio: 等量, effect: 不含酒，适合泡果干和做甜点}
醪糟:
  - {use: [米酒, 白糖], ratio: 一半量的米酒，加少量白糖, effect: 没有米粒，酒味更冲，只适合调味}
  - {use: [白糖, 水], ratio: 每 30 克换成白糖 6 克加水 25 毫升, effect: 不含酒，只补甜味}

# Soy sauce, vinegar and savoury sauces
生抽:
  - {use: [味极鲜], ratio: 等量或略少, effect: 更鲜，不必再放味精}
  - {use: [蒸鱼豉油], ratio: 等量, effect: 偏甜，咸味略轻}
  - {use: [盐], ratio: 每 15 毫升换成盐 2.5 克, effect: 不含大豆和小麦，没有酱香，也不上色}
老抽:
  - {use: [生抽], ratio: 等量，另外少放些盐, effect: 颜色浅很多，味道差别不大}
  - {use: [冰糖], ratio: 每 5 毫升换成冰糖 15 克炒成糖色，再补盐 1 克, effect: 不含大豆和小麦，颜色红亮，略带甜味}
酱油:
  - {use: [生抽, 老抽], ratio: 四份生抽配一份老抽，总量不变, effect: 咸味和颜色都接近}
  - {use: [盐], ratio: 每 15 毫升换成盐 2.5 克, effect: 不含大豆和小麦，没有酱香，也不上色}
蒸鱼豉油:
  - {use: [生抽, 白糖, 水], ratio: 每 30 毫升换成生抽 20 毫升、水 10 毫升、白糖 3 克，煮开, effect: 味道很接近}
  - {use: [盐, 白糖, 水], ratio: 每 30 毫升换成盐 3 克、白糖 2 克、热水 30 毫升, effect: 不含大豆和小麦，味道清淡，没有酱香}
蚝油:
  - {use: [素蚝油], ratio: 等量, effect: 不含贝类，鲜味来自香菇}
  - {use: [生抽, 白糖], ratio: 每 15 克换成生抽 10 毫升加白糖 2 克, effect: 不含贝类，汁稀一些，鲜味稍弱}
  - {use: [蘑菇精, 盐, 白糖], ratio: 每 15 克换成蘑菇精、盐各 1 克和白糖 2 克, effect: 不含贝类，不上色}
鱼露:
  - {use: [生抽], ratio: 等量，尝过再补盐, effect: 不含鱼，没有发酵的海味}
  - {use: [盐], ratio: 每 10 毫升换成盐 2.5 克, effect: 不含鱼和大豆，只有咸味}
醋:
  - {use: [柠檬汁], ratio: 等量，关火后再放, effect: 带果香，适合凉拌和蘸汁}
香醋:
  - {use: [陈醋], ratio: 用八成的量，加一小撮糖, effect: 酸味更冲，颜色更深}
  - {use: [米醋], ratio: 等量, effect: 颜色浅，香气淡}
  - {use: [柠檬汁], ratio: 等量，关火后再放, effect: 不含小麦，带果香，适合凉拌}
陈醋:
  - {use: [香醋], ratio: 多放两成, effect: 酸味柔和，略带甜}
  - {use: [白醋], ratio: 用七成的量, effect: 只有酸味，不上色}
米醋:
  - {use: [白醋], ratio: 用七成的量，加一小撮糖, effect: 酸味更直}
  - {use: [苹果醋], ratio: 等量，选酿造醋而不是醋饮料, effect: 带果香，适合凉拌}
白醋:
  - {use: [米醋], ratio: 多放两成, effect: 酸味柔和，颜色微黄}
  - {use: [柠檬汁], ratio: 等量, effect: 带果香，不耐久煮}
寿司醋:
  - {use: [米醋, 白糖, 盐], ratio: 米醋 30 毫升、白糖 15 克、盐 3 克，搅化后等量使用, effect: 几乎没有差别}
豆瓣酱:
  - {use: [黄豆酱, 辣椒粉], ratio: 等量黄豆酱，每 15 克加辣椒粉 3 克, effect: 不含蚕豆，红油少一些，偏甜}
  - {use: [黄豆酱], ratio: 等量, effect: 不辣，成了酱香味}
  - {use: [剁椒], ratio: 等量, effect: 不含蚕豆，鲜辣带酸，少了酱香}
郫县豆瓣酱:
  - {use: [黄豆酱, 辣椒粉], ratio: 等量黄豆酱，每 15 克加辣椒粉 3 克, effect: 不含蚕豆，红油少一些，偏甜}
  - {use: [黄豆酱], ratio: 等量, effect: 不辣，成了酱香味}
  - {use: [剁椒], ratio: 等量, effect: 不含蚕豆，鲜辣带酸，少了酱香}
黄豆酱:
  - {use: [味噌], ratio: 等量, effect: 味道柔和，容易煳，用小火}
  - {use: [甜面酱, 生抽], ratio: 三份甜面酱配一份生抽，总量不变, effect: 更甜，不要再放糖}
  - {use: [盐, 香菇], ratio: 每 15 克换成盐 2 克，加香菇 1 朵切末炒香, effect: 不含大豆和小麦，有鲜味，没有酱香}
干黄酱:
  - {use: [黄豆酱], ratio: 用一倍半的量，不必加水澥开, effect: 更稀，要多炒一会儿}
甜面酱:
  - {use: [黄豆酱, 白糖], ratio: 每 15 克换成黄豆酱 10 克加白糖 5 克, effect: 豆香更重，不如原来细滑}
  - {use: [海鲜酱], ratio: 等量, effect: 更甜，带蒜香}
海鲜酱:
  - {use: [甜面酱, 蒜], ratio: 等量甜面酱，加少量蒜末, effect: 味道接近，甜味稍淡}
柱侯酱:
  - {use: [黄豆酱, 腐乳, 白糖], ratio: 每 30 克换成黄豆酱 20 克、腐乳半块、白糖 4 克, effect: 焖肉时味道接近}
叉烧酱:
  - {use: [生抽, 蜂蜜, 红腐乳], ratio: 每 50 克换成生抽 20 毫升、蜂蜜 20 克、红腐乳半块, effect: 汁较稀，烤的中途多刷一遍}
味噌:
  - {use: [黄豆酱], ratio: 用三分之二的量, effect: 更咸，酱味更重}
豆豉:
  - {use: [黄豆酱], ratio: 等量, effect: 没有颗粒，豉香较弱}
  - {use: [盐, 蒜], ratio: 每 10 克换成盐 1 克加蒜 2 瓣, effect: 不含大豆，成了蒜香味}
腐乳:
  - {use: [黄豆酱, 白糖], ratio: 每块换成黄豆酱 10 克加白糖 2 克, effect: 有酱香，少了绵滑的口感}
红腐乳:
  - {use: [白腐乳, 红曲米], ratio: 等量白腐乳，加一小撮碾碎的红曲米, effect: 颜色接近，甜味略少}
番茄酱:
  - {use: [番茄, 白糖, 白醋], ratio: 每 30 克换成番茄 1 个炒成浓酱，加白糖 5 克、白醋 3 毫升, effect: 更清爽，颜色较浅}
  - {use: [番茄膏, 白糖, 白醋], ratio: 一半量的番茄膏，加糖、醋和少量水调开, effect: 番茄味更浓}
番茄膏:
  - {use: [番茄], ratio: 每 15 克换成番茄 1 个，炒到水分收干, effect: 颜色浅，味道较淡}
  - {use: [番茄酱], ratio: 用两倍的量，不再放糖, effect: 偏甜}
芝麻酱:
  - {use: [花生酱], ratio: 等量，选无糖的, effect: 不含芝麻，花生味明显}
  - {use: [瓜子, 食用油], ratio: 等量熟瓜子仁，加少量油打成酱, effect: 不用芝麻和花生，香气较淡}
花生酱:
  - {use: [芝麻酱], ratio: 等量, effect: 略带苦味；市售芝麻酱常掺花生，过敏的人要看配料表}
  - {use: [瓜子, 食用油], ratio: 等量熟瓜子仁，加少量油打成酱, effect: 不用花生，香气较淡}
沙茶酱:
  - {use: [花生酱, 生抽, 蒜], ratio: 每 20 克换成花生酱 12 克、生抽 8 毫升、蒜 1 瓣, effect: 不含鱼虾，少了海味}
  - {use: [香菇, 蒜, 盐], ratio: 每 20 克换成香菇 2 朵、蒜 2 瓣剁碎炒香，加盐 1 克, effect: 不含花生和鱼虾，风味不同}
沙拉酱:
  - {use: [希腊酸奶, 柠檬汁], ratio: 等量酸奶，加几滴柠檬汁, effect: 不含蛋，更酸更清爽}
  - {use: [橄榄油, 柠檬汁, 盐], ratio: 三份油配一份柠檬汁，加一小撮盐, effect: 不含蛋奶，是稀的油醋汁}
蛋黄酱:
  - {use: [希腊酸奶], ratio: 等量, effect: 不含蛋，偏酸，不适合烤}
  - {use: [牛油果, 柠檬汁], ratio: 等量牛油果压成泥，加几滴柠檬汁, effect: 不含蛋奶，要现做现吃}
韩式辣酱:
  - {use: [黄豆酱, 辣椒粉, 白糖], ratio: 每 30 克换成黄豆酱 18 克、细辣椒粉 5 克、白糖 7 克, effect: 甜辣味接近，不够黏稠}
剁椒:
  - {use: [小米辣, 蒜, 盐], ratio: 一半量的小米辣，加蒜和少量盐剁碎, effect: 更辣，没有发酵的酸香}
  - {use: [泡椒], ratio: 等量，剁碎, effect: 酸味更重}
泡椒:
  - {use: [剁椒], ratio: 等量，盐略减, effect: 酸味较轻}
  - {use: [小米辣, 白醋], ratio: 一半量的小米辣，加少量白醋, effect: 更辣，酸味较单薄}
火锅底料:
  - {use: [豆瓣酱, 干辣椒, 花椒, 食用油], ratio: 每 50 克换成豆瓣酱 25 克、干辣椒 5 克、花椒 2 克，用油 20 毫升炒香, effect: 有麻辣味，少了牛油的厚重}
咖喱块:
  - {use: [咖喱粉, 土豆淀粉, 盐], ratio: 每 50 克换成咖喱粉 10 克、盐 4 克，最后用淀粉 10 克勾芡, effect: 香料味更直接，不如原来浓滑}
咖喱粉:
  - {use: [咖喱块], ratio: 每 10 克换成咖喱块 40 克，不再放盐和勾芡, effect: 更稠更甜，只适合带汤汁的菜}
照烧汁:
  - {use: [生抽, 蜂蜜, 水], ratio: 两份生抽、一份蜂蜜、一份水，总量不变, effect: 不含酒，味道接近}

# Salt, sugar and stock
盐:
  - {use: [生抽], ratio: 每 1 克换成生抽 6 毫升, effect: 会上色，带酱香，不适合清炒和甜点}
白糖:
  - {use: [冰糖], ratio: 等量，先敲碎, effect: 化得慢，烧菜更亮，不适合烘焙}
  - {use: [蜂蜜], ratio: 用四分之三的量, effect: 带花香，更易焦；不能给一岁以下的婴儿吃}
  - {use: [红糖], ratio: 等量, effect: 颜色深，带焦糖味}
冰糖:
  - {use: [白糖], ratio: 等量, effect: 甜度相同；炒糖色时变色更快，火要小}
红糖:
  - {use: [白糖], ratio: 用九成的量, effect: 颜色浅，没有焦糖香}
糖粉:
  - {use: [白糖, 玉米淀粉], ratio: 白糖 100 克加玉米淀粉 3 克，打成细粉, effect: 效果相同}
蜂蜜:
  - {use: [枫糖浆], ratio: 等量, effect: 稀一些，带焦糖香}
  - {use: [白糖, 水], ratio: 每 20 克换成白糖 16 克加水 4 毫升, effect: 没有花香，光泽稍差}
麦芽糖:
  - {use: [蜂蜜], ratio: 用一半的量, effect: 更甜，黏性差，上色更快}
  - {use: [玉米糖浆], ratio: 等量, effect: 黏性接近，香气淡}
味精:
  - {use: [鸡精], ratio: 用一倍半的量，盐略减, effect: 带鸡肉味}
  - {use: [], ratio: 直接不放, effect: 鲜味略淡，不影响做法}
鸡精:
  - {use: [味精], ratio: 用一半的量, effect: 不含鸡肉和蛋，鲜味更单纯}
  - {use: [蘑菇精], ratio: 等量, effect: 不含肉，带菌菇香}
  - {use: [], ratio: 不放，尝过再补一点盐, effect: 鲜味略淡}
高汤:
  - {use: [水, 浓汤宝], ratio: 按包装兑成等量，盐要减, effect: 方便，咸味较重}
  - {use: [干香菇, 水], ratio: 每 500 毫升用干香菇 3 朵泡水煮开, effect: 不含肉，带菌菇香}
  - {use: [水], ratio: 等量, effect: 味道清淡一些}
鸡汤:
  - {use: [水, 鸡精], ratio: 每 500 毫升水加鸡精 3 克，盐略减, effect: 有鲜味，不够醇厚}
  - {use: [黄豆芽, 干香菇, 水], ratio: 黄豆芽 200 克、干香菇 3 朵加水 1 升煮 30 分钟，取等量, effect: 不含肉，汤清味鲜}
日式高汤:
  - {use: [海带, 干香菇, 水], ratio: 水 1 升泡干海带 10 克、干香菇 2 朵，冷藏一夜后煮开, effect: 不含鱼，没有烟熏味}

# Oils
食用油:
  - {use: [猪油], ratio: 等量, effect: 更香，放凉会凝固，不适合凉拌}
猪油:
  - {use: [食用油], ratio: 等量, effect: 少了荤香；做酥皮时起酥较差}
  - {use: [黄油], ratio: 多放两成, effect: 带奶香，适合点心}
香油:
  - {use: [白芝麻], ratio: 每 5 毫升换成炒熟碾碎的白芝麻 5 克, effect: 香气接近，不够油润}
  - {use: [葱, 食用油], ratio: 等量的油，加葱小火炸香, effect: 不含芝麻，换成葱香}
花生油:
  - {use: [菜籽油], ratio: 等量, effect: 不含花生，有菜籽的气味}
  - {use: [玉米油], ratio: 等量, effect: 不含花生，几乎没有气味}
菜籽油:
  - {use: [玉米油], ratio: 等量, effect: 气味淡，炼红油时香气稍弱}
橄榄油:
  - {use: [葵花籽油], ratio: 等量, effect: 没有橄榄的果香}
辣椒油:
  - {use: [辣椒粉, 食用油], ratio: 一份辣椒粉浇四份热油，取等量, effect: 现泼的很香，颜色稍浅}
  - {use: [香油], ratio: 用三分之一的量, effect: 不辣，只增香}
花椒油:
  - {use: [花椒, 食用油], ratio: 每 15 毫升油用花椒 2 克，小火炸香后捞掉, effect: 麻味稍轻}
  - {use: [花椒粉], ratio: 每 5 毫升换成花椒粉 0.5 克, effect: 有细小的颗粒}

# Aromatics and spices
葱:
  - {use: [洋葱], ratio: 每根换成洋葱 30 克, effect: 更甜，适合炝锅和炖肉}
  - {use: [姜], ratio: 炝锅时多放 2 片, effect: 能去腥，没有葱香}
小葱:
  - {use: [大葱], ratio: 等重，切细, effect: 辛味重，适合下锅，撒面时少放}
  - {use: [香菜], ratio: 等量, effect: 只适合出锅时撒，香气不同}
大葱:
  - {use: [小葱], ratio: 等重，晚一点下锅, effect: 容易焦，甜味少}
  - {use: [洋葱], ratio: 等重, effect: 更甜，出水较多}
姜:
  - {use: [姜粉], ratio: 每 10 克换成姜粉 1 克, effect: 适合腌肉和调馅，不能炝锅}
  - {use: [葱, 白胡椒粉], ratio: 葱 1 根加一小撮白胡椒粉, effect: 能去腥，没有姜的辛香}
蒜:
  - {use: [蒜粉], ratio: 每瓣换成蒜粉 0.5 克, effect: 适合腌肉，不能爆香}
  - {use: [洋葱], ratio: 每瓣换成洋葱末 15 克, effect: 味道温和偏甜，做不了蒜蓉菜}
洋葱:
  - {use: [大葱], ratio: 用一半的量, effect: 甜味少，熟得快}
  - {use: [芹菜], ratio: 等量, effect: 适合炖菜打底，香气不同}
红葱头:
  - {use: [紫洋葱], ratio: 等量，切细, effect: 水分多，要多炒一会儿}
香菜:
  - {use: [小葱], ratio: 等量, effect: 换成葱香}
  - {use: [香芹], ratio: 等量，用嫩叶和细梗, effect: 清香，适合汤和凉菜}
  - {use: [], ratio: 直接不放, effect: 只少一点香气}
蒜苗:
  - {use: [大葱, 蒜], ratio: 等量大葱，加蒜 2 瓣, effect: 香气接近，偏甜}
  - {use: [青椒], ratio: 等量, effect: 适合回锅肉一类的小炒}
韭菜:
  - {use: [韭黄], ratio: 等量, effect: 更嫩，气味较淡}
  - {use: [小葱], ratio: 用一半的量, effect: 气味温和，适合做饼和炒蛋}
罗勒:
  - {use: [紫苏], ratio: 等量, effect: 香气不同，配鸡肉和贝类都合适}
紫苏:
  - {use: [罗勒], ratio: 等量, effect: 带茴香似的甜香}
欧芹:
  - {use: [香芹], ratio: 等量，只用叶子, effect: 气味稍重}
迷迭香:
  - {use: [百里香], ratio: 等量, effect: 香气更柔和}
香茅:
  - {use: [柠檬皮, 姜], ratio: 每根换成半个柠檬的黄色表皮加姜 1 片, effect: 有柠檬香，久煮会苦，最后放}
南姜:
  - {use: [姜], ratio: 用三分之二的量, effect: 更辣，少了松木似的香气}
干辣椒:
  - {use: [辣椒粉], ratio: 用一半的量，离火再放, effect: 容易煳，汤汁会变红}
  - {use: [小米辣], ratio: 每 2 个换成小米辣 1 个, effect: 是鲜辣，没有煳辣香}
  - {use: [], ratio: 直接不放, effect: 不辣，香气少一些}
小米辣:
  - {use: [干辣椒], ratio: 每个换成干辣椒 2 个, effect: 是干香，没有鲜辣味}
  - {use: [甜椒], ratio: 切少量小丁, effect: 不辣，只配色}
辣椒粉:
  - {use: [干辣椒], ratio: 等重，小火焙脆后捣碎, effect: 更香，颗粒较粗}
  - {use: [], ratio: 直接不放, effect: 不辣，颜色浅}
青椒:
  - {use: [彩椒], ratio: 等量, effect: 不辣，更甜，肉更厚}
  - {use: [芹菜], ratio: 等量, effect: 一样爽脆，香气不同}
尖椒:
  - {use: [线椒], ratio: 用三分之二的量, effect: 更辣，皮更薄}
  - {use: [甜椒], ratio: 等量, effect: 不辣，水分多}
花椒:
  - {use: [花椒粉], ratio: 用三分之一的量，出锅前放, effect: 麻味来得快，不能炝锅}
  - {use: [花椒油], ratio: 每 2 克换成花椒油 5 毫升，出锅前淋, effect: 吃不到花椒粒}
  - {use: [], ratio: 直接不放, effect: 不麻}
白胡椒粉:
  - {use: [黑胡椒粉], ratio: 等量, effect: 香气更冲，汤里会有黑点}
黑胡椒:
  - {use: [白胡椒粉], ratio: 用三分之二的量, effect: 辣味直接，香气较少}
八角:
  - {use: [五香粉], ratio: 每个换成五香粉 0.5 克, effect: 香气更杂，汤色略浑}
  - {use: [小茴香], ratio: 每个换成小茴香 1 克, effect: 香气相近，较淡}
桂皮:
  - {use: [五香粉], ratio: 每小段换成五香粉 0.5 克, effect: 香气更杂}
  - {use: [肉桂粉], ratio: 每小段换成肉桂粉 0.3 克, effect: 甜香更明显}
香叶:
  - {use: [], ratio: 直接不放, effect: 有别的香料时差别很小}
五香粉:
  - {use: [十三香], ratio: 用三分之二的量, effect: 香料味更重}
  - {use: [八角, 桂皮, 花椒], ratio: 每 2 克换成八角 1 个、桂皮 1 小段、花椒 10 粒, effect: 只适合炖和卤}
十三香:
  - {use: [五香粉], ratio: 等量, effect: 层次少一些}
孜然:
  - {use: [孜然粉], ratio: 用三分之二的量，出锅前撒, effect: 容易煳，没有颗粒感}
陈皮:
  - {use: [橙皮], ratio: 用两倍的量，刮掉白瓤, effect: 果香清新，没有陈香，不宜久煮}
椒盐:
  - {use: [花椒, 盐], ratio: 一份花椒配两份盐，小火炒香后碾碎, effect: 现做的更香}
柠檬:
  - {use: [青柠], ratio: 等量, effect: 更酸，略苦}
  - {use: [白醋], ratio: 每个换成白醋 20 毫升, effect: 只有酸味，不适合饮品}
柠檬汁:
  - {use: [青柠汁], ratio: 等量, effect: 香气更冲}
  - {use: [白醋], ratio: 用三分之二的量, effect: 没有果香，打蛋清时效果相同}

# Starches, flours and baking
淀粉:
  - {use: [藕粉], ratio: 等量，选纯藕粉, effect: 能勾芡，颜色略暗}
  - {use: [面粉], ratio: 用两倍的量，多煮 2 分钟, effect: 芡汁不透亮，挂糊偏硬}
玉米淀粉:
  - {use: [土豆淀粉], ratio: 勾芡用八成的量，上浆等量, effect: 芡更亮更稠，放凉容易变稀}
  - {use: [木薯淀粉], ratio: 等量, effect: 口感更黏弹}
土豆淀粉:
  - {use: [玉米淀粉], ratio: 多放两成, effect: 芡不那么透亮，炸物的壳较薄}
  - {use: [红薯淀粉], ratio: 等量，先碾细, effect: 炸物更硬脆，颜色略暗}
红薯淀粉:
  - {use: [土豆淀粉], ratio: 等量, effect: 颜色更白，韧性稍差}
  - {use: [木薯淀粉], ratio: 等量, effect: 更弹更黏}
木薯淀粉:
  - {use: [土豆淀粉], ratio: 等量, effect: 勾芡没问题，做芋圆不够弹}
面粉:
  - {use: [粘米粉, 玉米淀粉], ratio: 三份粘米粉配一份玉米淀粉，总量不变, effect: 不含麸质，能挂糊、摊饼，不能发面和擀面条}
中筋面粉:
  - {use: [高筋面粉, 低筋面粉], ratio: 各一半, effect: 筋度接近}
  - {use: [粘米粉, 玉米淀粉], ratio: 三份粘米粉配一份玉米淀粉，总量不变, effect: 不含麸质，能挂糊、摊饼，不能发面和擀面条}
低筋面粉:
  - {use: [中筋面粉, 玉米淀粉], ratio: 四份面粉配一份玉米淀粉，过筛两遍, effect: 蛋糕和饼干的口感很接近}
  - {use: [粘米粉], ratio: 等量, effect: 不含麸质，蛋糕略干，饼干更松散}
高筋面粉:
  - {use: [中筋面粉], ratio: 等量，水少放半成, effect: 面包矮一些，不太拉丝}
  - {use: [中筋面粉, 谷朊粉], ratio: 每 100 克用面粉 97 克加谷朊粉 3 克, effect: 筋度接近}
糯米粉:
  - {use: [木薯淀粉, 粘米粉], ratio: 各一半，用开水和面, effect: 偏弹，不够软糯}
面包糠:
  - {use: [吐司], ratio: 等量，烤干后搓碎, effect: 效果接近}
  - {use: [玉米片], ratio: 等量，选原味的压碎, effect: 更脆；避麸质的人要看配料表}
蒸肉粉:
  - {use: [大米, 八角, 花椒], ratio: 等量大米加八角 1 个、花椒 10 粒，小火炒黄后打成粗粒, effect: 更香，不带咸味，腌肉时补盐}
酵母:
  - {use: [泡打粉], ratio: 每 100 克面粉用 3 克，不必发酵, effect: 适合发糕和松饼，没有发酵香，不能做面包}
  - {use: [鲜酵母], ratio: 用三倍的量, effect: 效果相同}
泡打粉:
  - {use: [小苏打, 白醋], ratio: 每 4 克换成小苏打 1 克加白醋 12 毫升, effect: 一混合就起泡，要马上烤或蒸}
小苏打:
  - {use: [泡打粉], ratio: 用三倍的量, effect: 只适合烘焙，上色较浅}
食用碱:
  - {use: [小苏打], ratio: 用一倍半的量, effect: 碱性较弱，面条不那么筋道}
塔塔粉:
  - {use: [柠檬汁], ratio: 每 1 克换成柠檬汁 3 毫升, effect: 一样能稳定蛋白霜}
吉利丁:
  - {use: [琼脂], ratio: 用三分之一的量，要煮沸才化, effect: 来自海藻，口感偏脆，不适合慕斯}
  - {use: [白凉粉], ratio: 按包装的比例，要煮沸, effect: 适合果冻，室温就能凝固}
香草精:
  - {use: [], ratio: 直接不放, effect: 香气淡一些}
可可粉:
  - {use: [黑巧克力], ratio: 每 15 克换成黑巧克力 30 克，油和糖各减 8 克, effect: 更润，颜色较浅}
豆沙:
  - {use: [红豆, 白糖], ratio: 每 300 克用红豆 100 克煮烂，加白糖 50 克炒干, effect: 甜度可以自己调}
  - {use: [枣泥], ratio: 等量, effect: 换成枣香}

# Eggs and dairy
鸡蛋:
  - {use: [鸭蛋], ratio: 等重, effect: 腥味稍重；对鸡蛋过敏的人不要用}
  - {use: [玉米淀粉, 水], ratio: 每个换成淀粉 15 克加水 30 毫升, effect: 不含蛋，只适合挂糊、上浆和调馅}
  - {use: [老豆腐], ratio: 每个换成老豆腐 60 克，捏碎炒干, effect: 不含蛋，适合炒饭和素馅，不能蒸蛋或打发}
蛋清:
  - {use: [玉米淀粉, 水], ratio: 每个换成淀粉 8 克加水 15 毫升, effect: 不含蛋，只适合上浆，不能打发}
咸蛋黄:
  - {use: [南瓜, 盐], ratio: 每个换成熟南瓜泥 20 克加盐 0.5 克, effect: 不含蛋，颜色像，没有沙沙的油香}
牛奶:
  - {use: [奶粉, 水], ratio: 每 250 毫升换成奶粉 32 克加温水 225 毫升, effect: 几乎没有差别}
  - {use: [豆浆], ratio: 等量，用煮透的, effect: 不含奶，带豆香；做不了双皮奶和姜撞奶}
  - {use: [椰奶], ratio: 等量, effect: 不含奶，带椰香，适合甜品}
淡奶油:
  - {use: [牛奶, 黄油], ratio: 三份牛奶配一份融化的黄油, effect: 适合汤、酱和蛋挞，不能打发}
  - {use: [椰浆], ratio: 等量, effect: 不含奶，带椰香}
黄油:
  - {use: [玉米油], ratio: 用八成的量, effect: 不含奶，没有奶香，不能打发和起酥}
  - {use: [椰子油], ratio: 用八成的量, effect: 不含奶，冷了会凝固，带椰香}
酸奶:
  - {use: [牛奶, 柠檬汁], ratio: 每 200 毫升牛奶加柠檬汁 15 毫升，静置 10 分钟, effect: 较稀，适合烘焙和腌肉}
  - {use: [椰浆, 柠檬汁], ratio: 等量椰浆，加少量柠檬汁, effect: 不含奶，带椰香}
炼乳:
  - {use: [牛奶, 白糖], ratio: 牛奶 250 毫升加白糖 60 克，小火熬稠后取等量, effect: 味道接近，稍稀}
  - {use: [椰浆, 白糖], ratio: 椰浆 250 毫升加白糖 60 克，小火熬稠后取等量, effect: 不含奶，带椰香}
淡奶:
  - {use: [牛奶, 淡奶油], ratio: 四份牛奶配一份淡奶油, effect: 一样顺滑，少了焦糖味}
  - {use: [椰奶], ratio: 等量, effect: 不含奶，带椰香}
奶粉:
  - {use: [牛奶], ratio: 每 15 克换成牛奶 110 毫升，配方里的水减 100 毫升, effect: 奶香略淡}
  - {use: [], ratio: 不放，补等量的面粉, effect: 不含奶，上色较浅}
奶油奶酪:
  - {use: [希腊酸奶], ratio: 等量，先冷藏沥水一夜, effect: 更酸，更轻}
  - {use: [嫩豆腐, 柠檬汁], ratio: 等量豆腐压去水，加少量柠檬汁打细, effect: 不含奶，带豆香}
马斯卡彭:
  - {use: [奶油奶酪, 淡奶油], ratio: 三份奶油奶酪配一份淡奶油，搅顺, effect: 略酸}
  - {use: [椰浆], ratio: 等量，冷藏一夜后取上层的稠浆, effect: 不含奶，带椰香，较软}
马苏里拉:
  - {use: [芝士片], ratio: 用三分之二的量, effect: 更咸，不拉丝}
  - {use: [], ratio: 直接不放, effect: 不含奶，没有拉丝的表层}
椰浆:
  - {use: [淡奶油, 牛奶], ratio: 各一半, effect: 一样浓滑，没有椰香}
  - {use: [椰奶], ratio: 等量，其他汤水相应减少, effect: 较稀，带糖的要减糖}

# Meat and seafood
猪肉:
  - {use: [鸡腿], ratio: 等量，去骨, effect: 熟得快，炖的时间减半}
  - {use: [牛肉], ratio: 等量, effect: 炒要上浆，炖要多花约一倍时间}
  - {use: [杏鲍菇], ratio: 等量，先煎干水分, effect: 不含肉，有嚼劲，要多放些油}
五花肉:
  - {use: [梅花肉], ratio: 等量, effect: 瘦一些，炒时补点油}
  - {use: [鸡腿], ratio: 等量，带皮, effect: 不含猪肉，炖 20 分钟就够}
  - {use: [老豆腐], ratio: 等量，先煎到金黄, effect: 不含肉，适合红烧和小炒}
里脊:
  - {use: [鸡胸肉], ratio: 等量, effect: 不含猪肉，熟得更快}
  - {use: [梅花肉], ratio: 等量, effect: 带油花，更嫩}
肉末:
  - {use: [鸡肉末], ratio: 等量，加少量油, effect: 不含猪肉，味道清淡}
  - {use: [牛肉末], ratio: 等量，调馅时多打些水, effect: 不含猪肉，味道更浓}
  - {use: [香菇, 老豆腐], ratio: 各一半，切碎炒干, effect: 不含肉，不易抱团}
排骨:
  - {use: [鸡翅根], ratio: 等量, effect: 不含猪肉，烧 20 分钟就熟}
  - {use: [牛肋条], ratio: 等量, effect: 不含猪肉，要炖 90 分钟左右}
牛肉:
  - {use: [猪肉], ratio: 等量, effect: 味道较淡，炖的时间减半，要做到全熟}
  - {use: [杏鲍菇], ratio: 等量，先煎干水分, effect: 不含肉，适合黑椒和小炒}
牛腩:
  - {use: [牛肋条], ratio: 等量, effect: 油更多，炖的时间相近}
  - {use: [牛腱子], ratio: 等量, effect: 更瘦，有嚼劲}
  - {use: [排骨], ratio: 等量, effect: 不含牛肉，炖 50 分钟左右}
牛里脊:
  - {use: [里脊], ratio: 等量, effect: 味道较淡，要炒到全熟}
  - {use: [鸡胸肉], ratio: 等量, effect: 更清淡，要炒到全熟}
羊肉:
  - {use: [牛肉], ratio: 等量, effect: 没有膻味，炖的时间略长}
  - {use: [鸡腿], ratio: 等量, effect: 适合孜然炒和烤串，要做到全熟}
鸡胸肉:
  - {use: [鸡腿], ratio: 等量，去骨去皮, effect: 更嫩，多做 1 到 2 分钟}
  - {use: [里脊], ratio: 等量, effect: 口感接近}
  - {use: [老豆腐], ratio: 等量，先煎定形, effect: 不含肉，翻炒要轻}
鸡腿:
  - {use: [鸡翅根], ratio: 等量, effect: 骨头多，适合烧和炖}
  - {use: [鸡胸肉], ratio: 等量，先上浆, effect: 较柴，不宜久炖}
鸭肉:
  - {use: [鸡腿], ratio: 等量, effect: 油少，腥味轻，烧的时间减半}
培根:
  - {use: [腊肉], ratio: 用三分之二的量，先煮软, effect: 更咸更硬}
  - {use: [口蘑, 盐], ratio: 等量口蘑切片煎焦，加一小撮盐, effect: 不含肉，没有烟熏味}
腊肉:
  - {use: [培根], ratio: 等量，不必先煮, effect: 更软，熟得快}
  - {use: [香干], ratio: 等量，盐略加, effect: 不含肉，适合小炒}
腊肠:
  - {use: [腊肉, 白糖], ratio: 等量腊肉，加一小撮糖, effect: 更咸，烟熏味较重}
  - {use: [鸡腿, 生抽, 白糖], ratio: 等量鸡腿肉，用生抽和糖腌 20 分钟, effect: 不含猪肉，没有腊香，要做到全熟}
金华火腿:
  - {use: [咸肉], ratio: 等量, effect: 咸鲜接近，香气较淡}
  - {use: [干香菇, 盐], ratio: 每 30 克换成干香菇 3 朵加盐 1.5 克, effect: 不含肉，适合吊汤}
午餐肉:
  - {use: [火腿肠], ratio: 等量, effect: 口感更紧实}
  - {use: [老豆腐], ratio: 等量，煎黄后撒盐, effect: 不含肉，味道清淡}
虾:
  - {use: [鸡胸肉], ratio: 等量，切丁上浆, effect: 不含水产，要多炒 1 到 2 分钟}
  - {use: [杏鲍菇], ratio: 等量, effect: 不含水产和肉，口感弹}
虾仁:
  - {use: [大虾], ratio: 用两倍的重量，自己剥壳, effect: 更鲜更弹}
  - {use: [鸡胸肉], ratio: 等量，切丁上浆, effect: 不含水产，要多炒 1 到 2 分钟}
虾皮:
  - {use: [虾米], ratio: 等量，泡软切碎, effect: 鲜味更浓}
  - {use: [干香菇], ratio: 等量，泡发切末, effect: 不含水产，盐要略加}
虾米:
  - {use: [干贝], ratio: 等量，泡软撕碎, effect: 更鲜甜，仍是水产}
  - {use: [干香菇], ratio: 等量，泡发切丁, effect: 不含水产，盐要略加}
干贝:
  - {use: [虾米], ratio: 等量, effect: 海味更重}
  - {use: [干香菇], ratio: 等量, effect: 不含水产，换成菌菇的鲜}
蟹肉:
  - {use: [鸡蛋, 姜, 香醋], ratio: 每 100 克换成鸡蛋 2 个，加姜末和醋炒嫩, effect: 不含蟹，是赛螃蟹的吃法}
蛤蜊:
  - {use: [蛏子], ratio: 等量, effect: 肉更厚，多煮 1 分钟}
  - {use: [白玉菇], ratio: 用三分之一的量, effect: 不含贝类，适合汤和蒸蛋}
鱿鱼:
  - {use: [墨鱼], ratio: 等量, effect: 肉更厚，切薄一些}
  - {use: [杏鲍菇], ratio: 等量，切花刀, effect: 不含水产，口感弹}
鱼:
  - {use: [老豆腐], ratio: 等量，先煎到金黄, effect: 不含鱼，适合红烧和糖醋}
  - {use: [鸡胸肉], ratio: 用一半的量，切片上浆, effect: 不含鱼，适合水煮和酸菜的做法}
鲈鱼:
  - {use: [鳜鱼], ratio: 等量, effect: 肉更细嫩，做法相同}
  - {use: [多宝鱼], ratio: 等量, effect: 鱼身薄，少蒸 1 到 2 分钟}
草鱼:
  - {use: [黑鱼], ratio: 等量, effect: 刺少，鱼片不易碎}
  - {use: [巴沙鱼], ratio: 用一半重量的鱼柳, effect: 没有刺，肉较松，少煮一会儿}
鲫鱼:
  - {use: [黄骨鱼], ratio: 等量, effect: 刺少，炖汤一样白}
鳕鱼:
  - {use: [龙利鱼], ratio: 等量, effect: 肉较薄，熟得快}

# Soy, staples, nuts and vegetables
豆腐:
  - {use: [日本豆腐], ratio: 等量, effect: 用蛋做的，很嫩；有的含大豆，要看配料表}
  - {use: [冬瓜], ratio: 等量, effect: 不含大豆，适合汤和烧菜，出水多}
老豆腐:
  - {use: [冻豆腐], ratio: 等量，解冻挤水, effect: 多孔，更吸汤}
  - {use: [杏鲍菇], ratio: 等量, effect: 不含大豆，适合煎和烧}
嫩豆腐:
  - {use: [内酯豆腐], ratio: 等量, effect: 更易碎，少翻动}
  - {use: [鸡蛋, 水], ratio: 每 300 克换成鸡蛋 3 个加水 150 毫升，蒸熟切块, effect: 不含大豆，一样嫩滑}
腐竹:
  - {use: [油豆皮], ratio: 等量, effect: 更薄，泡 5 分钟就软}
  - {use: [木耳], ratio: 干品用一半的量, effect: 不含大豆，口感脆}
豆浆:
  - {use: [牛奶], ratio: 等量, effect: 不含大豆，换成奶香}
  - {use: [燕麦奶], ratio: 等量, effect: 不含大豆和奶，略甜}
面条:
  - {use: [米线], ratio: 等量, effect: 不含小麦，更滑，适合汤面}
  - {use: [河粉], ratio: 等量, effect: 适合炒；有的掺小麦淀粉，要看配料表}
粉丝:
  - {use: [粉条], ratio: 等量, effect: 更粗，多泡多煮一会儿}
  - {use: [魔芋], ratio: 泡好的粉丝换成等量魔芋丝, effect: 更脆弹，不吸汤}
饺子皮:
  - {use: [中筋面粉, 水], ratio: 每 300 克用面粉 200 克加水 100 毫升，自己擀, effect: 更软，更好捏合}
  - {use: [白菜], ratio: 每张换成烫软的菜叶 1 片, effect: 不含麸质，包成菜卷蒸着吃}
花生:
  - {use: [腰果], ratio: 等量, effect: 更酥更甜，容易炸煳；属于坚果，同样可能致敏}
  - {use: [南瓜子], ratio: 等量，用炒熟的仁, effect: 不是花生也不是坚果，一样香脆}
  - {use: [], ratio: 直接不放, effect: 少了香脆的口感}
核桃:
  - {use: [碧根果], ratio: 等量, effect: 更甜，不涩}
  - {use: [南瓜子], ratio: 等量, effect: 不是坚果，颗粒较小}
腰果:
  - {use: [花生], ratio: 等量, effect: 更硬，香气更浓}
  - {use: [南瓜子], ratio: 等量, effect: 不是坚果也不是花生，颗粒较小}
松子:
  - {use: [瓜子], ratio: 等量，用炒熟的仁, effect: 不是坚果，油香稍淡}
板栗:
  - {use: [红薯], ratio: 等量，切块后晚 10 分钟下锅, effect: 不是坚果，一样粉甜，较易碎}
白芝麻:
  - {use: [花生], ratio: 等量，炒熟碾碎, effect: 不含芝麻，香气更重}
  - {use: [], ratio: 直接不放, effect: 只少一点香气和点缀}
番茄:
  - {use: [番茄罐头], ratio: 等量, effect: 味道更浓，不适合生吃}
  - {use: [番茄酱], ratio: 每个换成番茄酱 30 克加水 80 毫升，不再放糖, effect: 偏甜，没有果肉}
土豆:
  - {use: [山药], ratio: 等量, effect: 更易熟，适合炖}
  - {use: [芋头], ratio: 等量, effect: 更糯，汤会变稠}
香菇:
  - {use: [干香菇], ratio: 每 100 克换成干香菇 15 克，泡发, effect: 香气更浓，更有嚼劲}
  - {use: [口蘑], ratio: 等量, effect: 味道清淡}
冬笋:
  - {use: [春笋], ratio: 等量，同样先焯水, effect: 更脆，涩味稍重}
  - {use: [茭白], ratio: 等量, effect: 更软，略甜}
马蹄:
  - {use: [藕], ratio: 等量，切碎, effect: 一样脆，甜味少}
  - {use: [梨], ratio: 等量，切碎挤水, effect: 更甜，适合调馅}
芽菜:
  - {use: [榨菜], ratio: 等量，洗一遍后切末, effect: 更脆，少了甜香}
  - {use: [梅干菜], ratio: 用一半的量，泡软切末, effect: 香气更沉}
酸菜:
  - {use: [白菜, 白醋], ratio: 等量白菜，每 300 克加白醋 20 毫升, effect: 只有酸味，没有发酵香，盐要略加}
芒果:
  - {use: [黄桃], ratio: 等量, effect: 颜色相近，香气较淡}
