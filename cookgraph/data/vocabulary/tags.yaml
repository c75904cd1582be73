# The tags of dishes, by kind and name.
#   words: what people and sources call it      is: wider tags that it implies
#   title, ending: found in, or at the end of, a title      about: found in the description
#   steps: found in the steps, which decides only where the title names no technique

technique:
  炒: {words: 炒 炒制 炒菜 小炒 清炒 素炒 快炒 滑炒 煸炒 炒着吃 stirfry, title: 炒 溜 熘, steps: 翻炒 煸炒 爆炒 炒至}
  爆炒: {words: 爆炒 爆 火爆, is: 炒, title: 爆}
  干煸: {words: 干煸, is: 炒, title: 干煸}
  干锅: {words: 干锅, is: 炒, title: 干锅 香锅}
  蒸: {words: 蒸 蒸制 蒸菜 清蒸 隔水蒸 蒸着吃 steamed, title: 蒸, steps: 上锅蒸 大火蒸 中火蒸 小火蒸 隔水蒸 蒸锅中 放入蒸锅 入蒸锅 蒸笼 蒸制 蒸至}
  烧: {words: 烧制 烧菜, title: 红烧 干烧 葱烧 烧肉 烧鸡 烧鱼 烧豆腐 烧茄子}
  红烧: {words: 红烧, is: 烧, title: 红烧}
  炖: {words: 炖 炖制 炖菜 清炖 慢炖 乱炖 炖着吃 stew, title: 炖 烩, steps: 小火炖 慢炖 炖煮 炖至}
  焖: {words: 焖 焖制 油焖 黄焖 焖菜, title: 焖, steps: 焖煮 焖至}
  煮: {words: 煮 煮制 汆 煮着吃, title: 煮 汆 汤 粥}
  煎: {words: 煎 煎制 香煎 干煎 生煎 煎着吃, title: 煎, steps: 煎至两面 两面金黄}
  炸: {words: 炸 炸制 油炸 酥炸 干炸 炸物 炸着吃 fried, title: 炸, steps: 复炸 炸至 炸制 油炸}
  烤: {words: 烤 烤制 烧烤 烘烤 烘焙 焗 烤着吃 baked, title: 烤 焗, steps: 放入烤箱 烤箱中层 烘烤 烤制}
  卤: {words: 卤 卤制 卤味 酱卤, title: 卤, steps: 卤制}
  凉拌: {words: 凉拌 拌制 炝拌 凉调 拌着吃, title: 凉拌 炝拌 糖拌}
  白灼: {words: 白灼, is: 煮, title: 白灼}
  烙: {words: 烙 烙制, title: 烙}
  腌: {words: 腌渍, title: 腌}

taste:
  辣: {words: 辣 辣味 辣的 辣菜 辣口 重口 重口味 spicy}
  重辣: {words: 重辣 特辣 超辣 很辣 变态辣 爆辣, is: 辣}
  麻辣: {words: 麻辣 麻辣味 麻辣口 又麻又辣, is: 辣 重辣, title: 麻辣, about: 麻辣}
  香辣: {words: 香辣 香辣味 鲜辣 鲜辣味, is: 辣 重辣, title: 香辣, about: 香辣 鲜辣}
  酸辣: {words: 酸辣 酸辣味 酸辣口 又酸又辣, is: 辣, title: 酸辣, about: 酸辣}
  酸甜: {words: 酸甜 酸甜味 酸甜口 甜酸 甜酸味 糖醋 糖醋味 糖醋口 酸酸甜甜, title: 糖醋, about: 酸甜}
  咸鲜: {words: 咸鲜 咸鲜味 鲜咸 鲜咸味 咸香 咸口, about: 咸鲜 咸香}
  咸甜: {words: 咸甜 咸甜味 咸甜口 甜咸, about: 咸甜 咸中带甜}
  清淡: {words: 清淡 清淡味 清爽 爽口 淡一点 口味淡 口淡 淡口 清口, title: 清蒸 白灼 清炒 清炖, about: 清淡}
  酱香: {words: 酱香 酱香味, about: 酱香}
  蒜香: {words: 蒜香 蒜香味 蒜味 蒜蓉味 蒜蓉做法, title: 蒜香 蒜蓉 蒜泥, about: 蒜香}
  葱香: {words: 葱香 葱香味, title: 葱油 葱烧 葱爆, about: 葱香}
  鱼香: {words: 鱼香 鱼香味, title: 鱼香}
  五香: {words: 五香 五香味, title: 五香}
  咖喱: {words: 咖喱味, title: 咖喱}
  椒盐: {words: 椒盐味, title: 椒盐}
  孜然: {words: 孜然味, title: 孜然}
  甜: {words: 甜 甜味 甜口 香甜, about: 香甜}
  酸: {words: 酸 酸味 酸口 酸爽, title: 酸菜 酸汤 醋溜, about: 酸爽}

cuisine:
  家常菜: {words: 家常菜, title: 家常, about: 家常}
  川菜: {words: 川菜 四川菜 川味 川式 川渝 巴蜀 四川 重庆菜 成都菜 sichuan, title: 四川 川味 重庆, about: 川菜 川味 四川 川式 川渝 重庆}
  粤菜: {words: 粤菜 广东菜 粤式 广式 广东 港式 潮汕菜 广府菜 cantonese, title: 广式 港式, about: 粤菜 粤式 广东 广式 港式 潮汕 广府}
  湘菜: {words: 湘菜 湖南菜 湘味 湘式 湖南, title: 湖南 湘, about: 湘菜 湘式 湘味 湖南}
  鲁菜: {words: 鲁菜 山东菜 山东, about: 鲁菜 山东}
  苏菜: {words: 苏菜 江苏菜 淮扬菜 江苏, title: 扬州, about: 苏菜 淮扬 江苏}
  浙菜: {words: 浙菜 浙江菜 杭帮菜 浙江, about: 浙菜 浙江 杭州 杭帮}
  闽菜: {words: 闽菜 福建菜 福建, about: 闽菜 福建 福州 闽南}
  徽菜: {words: 徽菜 安徽菜 安徽, title: 徽派, about: 徽菜 安徽 徽州}
  东北菜: {words: 东北菜 东北, title: 东北, about: 东北}
  京菜: {words: 京菜 北京菜 老北京, about: 北京 京菜 京味}
  本帮菜: {words: 本帮菜 上海菜 沪菜, about: 上海 本帮}
  西北菜: {words: 西北菜 陕西菜 新疆菜 陕西 新疆 西北, title: 陕西 陕北 新疆, about: 陕西 新疆 西北 陕北}
  鄂菜: {words: 鄂菜 湖北菜 湖北, about: 湖北 武汉}
  豫菜: {words: 豫菜 河南菜 河南, title: 河南, about: 河南}
  广西菜: {words: 广西菜 桂菜 广西, title: 桂林, about: 广西 桂林}
  云贵菜: {words: 云贵菜 云南菜 贵州菜 黔菜 滇菜 贵州 云南, title: 贵州 黔式 云南, about: 贵州 云南}
  台湾菜: {words: 台湾菜 台式 台菜, title: 台式, about: 台湾 台式}
  西餐: {words: 西餐 西式 意大利菜 意式 法餐 西式菜, title: 意式 意大利 美式 英式, about: 西式 西餐 意大利 意式 法式}
  日料: {words: 日料 日本菜 日式 日本料理 日餐, title: 日式, about: 日式 日本料理}
  韩餐: {words: 韩餐 韩国菜 韩式 韩国料理 韩料, title: 韩式 韩国, about: 韩式 韩国}
  印度菜: {words: 印度菜 印度料理 印度, title: 印度, about: 印度}
  东南亚菜: {words: 东南亚菜 泰国菜 泰式 东南亚, title: 泰式 泰国, about: 泰式 东南亚}

# 荤菜, 素菜 and 蔬菜 are judged by the ingredients, whatever the source's folder.
course:
  荤菜: {words: 荤菜 肉菜 荤的 开荤 开个荤 大荤 肉类菜}
  水产: {words: 水产菜 海鲜菜 水里游的 海里游的}
  素菜: {words: 素菜 素的 素一点 素点}
  蔬菜: {words: 蔬菜 时蔬 蔬菜类 蔬食 青菜 绿叶菜}
  凉菜: {words: 凉的 不开火 不用开火 不想开火 不能开火 懒得开火 凉菜 凉拌菜 冷菜 冷盘 凉盘 拌菜 冷荤 沙拉, title: 凉拌 炝拌 沙拉, about: 凉菜 凉拌菜 冷盘 冷菜}
  汤: {words: 汤 汤菜 汤品 汤类 汤水 汤羹 靓汤 煲汤 羹 soup soups, ending: 汤 汤羹}
  粥: {words: 粥 粥品 稀饭 粥类 congee, ending: 粥}
  主食: {words: 主食, ending: 包子 馒头 饺子 水饺}
  面条: {words: 面 面条 面食 面类 noodles, is: 主食, ending: 面 面条 拌面 通心粉}
  炒饭: {words: 炒饭, is: 米饭 主食, ending: 炒饭}
  拌面: {words: 拌面, is: 面条 主食, ending: 拌面}
  炒面: {words: 炒面, is: 面条 主食, ending: 炒面}
  汤面: {words: 汤面 热汤面 带汤的面, is: 面条 主食, ending: 汤面 阳春面 牛肉面 拉面 烩面 鸡蛋面 肉丝面}
  米饭: {words: 米饭 米饭类 饭类 盖饭 盖浇饭 焖饭, is: 主食, ending: 饭 饭团}
  饼: {words: 饼 饼子 饼类, is: 主食, ending: 饼}
  早餐: {words: 早餐 早饭 早点 早上吃 早晨吃 早上能吃 breakfast}
  甜品: {words: 甜品 甜点 点心 甜食 糕点 小甜水 下午茶 茶点 配茶 口甜的 点甜的 糖水 dessert desserts, title: 拔丝, ending: 蛋糕 饼干 布丁 冰淇淋 蛋挞 慕斯 曲奇}
  饮品: {words: 饮品 饮料 喝的 喝点什么 喝点啥 喝什么 喝啥 喝点东西 喝点儿东西 饮 调杯 来杯 调一杯 来一杯 冷饮 热饮 果汁类 特调 drinks, ending: 茶 特调 奶昔}
  酱料: {words: 酱料 蘸料 调味酱 酱汁, ending: 酱 底料 酱料 糖浆 料汁}
  半成品: {words: 半成品 速食}

tool:
  烤箱: {words: 烤箱 电烤箱 烤炉 oven, title: 烤箱, steps: 烤箱}
  空气炸锅: {words: 空气炸锅 空炸 气炸锅 空炸锅 airfryer, title: 空气炸锅, steps: 空气炸锅}
  微波炉: {words: 微波炉 微波 microwave, title: 微波, steps: 微波}
  电饭煲: {words: 电饭煲 电饭锅, title: 电饭煲 电饭锅, steps: 电饭煲 电饭锅}
  高压锅: {words: 高压锅 压力锅 电压力锅 高压力锅 电高压锅, title: 高压锅, steps: 高压锅 压力锅}
  蒸锅: {words: 蒸锅 蒸笼 蒸屉, steps: 蒸锅 蒸笼 蒸屉 上锅蒸}
  蒸箱: {words: 蒸箱 蒸烤箱, title: 蒸箱, steps: 蒸箱}
  砂锅: {words: 砂锅 沙锅, title: 砂锅, steps: 砂锅}
  平底锅: {words: 平底锅 煎锅, steps: 平底锅}
  电饼铛: {words: 电饼铛, steps: 电饼铛}
  料理机: {words: 料理机 搅拌机 破壁机 榨汁机, steps: 料理机 搅拌机 破壁机 榨汁机}
  打蛋器: {words: 打蛋器 电动打蛋器, steps: 打蛋器}

# A scenario ranks by `prefer` and rules out `without`; both hold keys of the posting lists.
# `serving` gives the least and the most of a nutrient in a serving, as computed. One with none of these is a plain tag.
scenario:
  儿童:
    words: 儿童 孩子 小孩 小孩子 小朋友 娃 娃娃 宝宝 儿童餐 小孩儿
    about: 孩子 小朋友 儿童 老少
    prefer: taste:酸甜 taste:清淡 technique:蒸
    without: has:辣椒 scenario:含酒 has:咖啡
  消暑:
    words: 消暑 解暑 夏天 夏季 夏日 天热 天气热 太热 热得 热到 好热 热死 三伏 三伏天 大热天 闷热 高温 炎热 酷暑
    about: 夏日 夏天 夏季 解暑 消暑
    prefer: course:凉菜 taste:清淡
    without: scenario:油腻 technique:炖
    max_minutes: 45
  暖身:
    words: 暖身 暖身子 冬天 冬季 大冬天 天冷 天气冷 好冷 太冷 降温 驱寒 暖和 热乎 热乎乎 热呼呼 热腾腾 暖胃 下雪 暖暖
    about: 暖身 冬日 冬季 秋冬 驱寒 冬天
    prefer: technique:炖 course:汤
    without: course:凉菜 has:冰块 scenario:消暑
  减脂:
    words: 减脂 减肥 瘦身 低卡 低脂 低热量 热量低 轻食 健身 控制体重 怕胖 不长胖 减重 刮油 不胖
    about: 减脂 低脂 低热量 低卡
    prefer: taste:清淡 course:蔬菜 technique:蒸
    without: scenario:油腻 course:甜品 scenario:含酒
    serving: {kcal: [0, 350], fat: [0, 15]}
  高蛋白:
    words: 高蛋白 增肌 补蛋白 补蛋白质 补点蛋白质 补充蛋白质
    about: 高蛋白
    without: scenario:油腻 course:甜品
    serving: {protein: [20, 999]}
  下酒:
    words: 下酒 下酒菜 喝酒 配酒 配啤酒 喝两杯 喝点小酒 小酌 就酒 酒菜
    about: 下酒 佐酒
    prefer: course:凉菜 technique:卤 technique:炸
    without: course:甜品
  宴客:
    words: 宴客 请客 待客 招待 客人 来客 硬菜 大菜 年三十 除夕 露一手 聚餐 聚会 家宴 酒席 宴席 年夜饭 过年 过节 撑场面 拿得出手 有面子 节日
    about: 宴客 宴席 待客 硬菜 名菜 家宴
    prefer: course:荤菜
    without: course:半成品
  下饭: {words: 下饭 下饭菜 配饭 配米饭 拌饭吃 开胃 没胃口, about: 下饭 开胃, prefer: technique:炒 technique:红烧, without: course:甜品 course:主食}
  养胃:
    words: 养胃 胃不舒服 胃疼 胃痛 胃不好 肠胃不好 好消化 易消化 软和 软烂 生病 感冒 发烧 病人 老人 奶奶 爷爷 外婆 外公 姥姥 姥爷 年纪大 老年人 牙口不好 牙口 术后 拉肚子 嗓子疼 软乎 嚼不动 咬不动 拔牙 智齿 牙疼 没牙 嗓子发炎 发炎 咳嗽 宿醉 反酸 胃炎 胃溃疡 胃病
    about: 养胃 暖胃 易于消化 容易消化 易消化
    prefer: course:粥 taste:清淡 technique:蒸
    without: has:辣椒 scenario:油腻 scenario:含酒 has:冰块 course:凉菜 technique:卤 technique:烤
  快手:
    words: 快手 快手菜 好累 累死 累瘫 太累 不想折腾 快点 快的 快一点 快速 省事 省时 赶时间 没时间 来不及 不费事 快 不麻烦 不想动 懒得 偷懒 懒人 很快 速度快 quick
    about: 快手
    max_minutes: 25
  夜宵:
    words: 夜宵 宵夜 半夜 深夜 夜里饿 加班回来 熬夜
    about: 夜宵 宵夜 深夜
    prefer: course:面条 course:半成品
    max_minutes: 30
  便当: {words: 便当 带饭 带去公司 饭盒, about: 便当 带饭, prefer: technique:红烧 technique:炒, without: course:汤 course:凉菜 course:粥}
  孕期: {words: 孕妇 怀孕 孕期 哺乳期 坐月子, prefer: course:汤 technique:蒸, without: has:酒}
  辅食: {words: 辅食 宝宝辅食 婴儿辅食}
  小吃:
    words: 小吃 零食 零嘴 小零食 小零嘴 小食
    about: 小吃 零食 零嘴
    title: 饼干 薯条 薯片 鸡米花 爆米花 肉脯 肉干 锅巴 麻花 糖葫芦 春卷 炸串 雪花酥 牛轧糖 糍粑
  元宵节: {words: 元宵节 正月十五, title: 汤圆 元宵}
  清明: {words: 清明 清明节, title: 青团 清明}
  端午: {words: 端午 端午节, title: 粽 咸鸭蛋 绿豆糕}
  中秋: {words: 中秋 中秋节 八月十五, title: 月饼 大闸蟹 桂花}
  重阳: {words: 重阳 重阳节, title: 重阳}
  冬至: {words: 冬至, title: 饺子 水饺 汤圆 羊肉汤 馄饨}
  腊八: {words: 腊八 腊八节, title: 腊八}
  立春: {words: 立春 咬春, title: 春饼 春卷}
  立冬: {words: 立冬, title: 饺子 水饺 羊肉}
  立秋: {words: 立秋 贴秋膘, title: 红烧肉 炖肉 肘子 炖牛}
  油腻: {words: 油腻 油大 太油, about: 肥而不腻}
  含酒: {words: 鸡尾酒 调酒 酒精饮料 含酒精饮品}

# The names that the code reasons with.
rules:
  flesh: 肉类 水产
  alcohol: 酒
  seafood: 水产
  vegetable: 蔬菜
  chili: 辣椒
  alcohol: 酒
  prepared: 主食 零食 冰淇淋
  rich: 五花肉 猪肘 肥肉 猪油 淡奶油
  courses: {meat: 荤菜, seafood: 水产, meatless: 素菜, vegetable: 蔬菜, cold: 凉菜, soup: 汤, congee: 粥, drink: 饮品}
  # A recipe of one of these courses is not a dish to put beside rice.
  not_dishes: 汤 粥 主食 早餐 甜品 饮品 酱料 半成品
  # Offered only when asked for.
  extras: 饮品 酱料
  # Not an answer to "what shall I cook".
  not_meals: 甜品
  pickled: 腌
  cold_technique: 凉拌
  deep_fried: 炸
  hot: 辣
  very_hot: 重辣
  heavy: 油腻
  boozy: 含酒
  # Holding a technique's or a course's word, but meaning something else.
  false_friends: 空气炸锅 炸酱 烤箱版 烧卖 烧麦 烧饼 蒸箱 蒸鱼豉油 汤力 汤圆 上汤 汤面 卤面 酸梅汤 爆米花 高汤
  baby_food: scenario:辅食
  from_month: scenario:{}月龄
  # In one serving of a dish: the most that counts as low, and the least that counts as rich.
  low_and_rich:
    {kcal: [300, 600], protein: [8, 20], fat: [12, 30], saturated_fat: [3, 10], carbohydrate: [20, 60], sugar: [5, 25],
     fibre: [1, 4], sodium: [600, 1500], potassium: [300, 700], calcium: [50, 180], iron: [1, 4], zinc: [1, 3],
     vitamin_c: [5, 35], folate: [30, 100], cholesterol: [50, 300]}
  child: 儿童
  elderly: 养胃
  homely: 家常菜
  breakfast: 早餐
  sweet: 甜
