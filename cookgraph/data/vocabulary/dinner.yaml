# Words for scaling, menus, the shopping list and the timeline. Foods are names of the taxonomy.

amounts:
  units: {g: 克, ml: 毫升}
  half: 半
  round_up: 向上取整
  # Each of these counts whole things, so they add up. A bare number counts them too.
  whole: 个 只 枚 颗
  # Regular expressions, tried on the clause before an amount and on the text after it.
  rate_before: '每(?!次)|单[个只颗条根块片枚]|一[个只颗条根块片枚盒袋包罐瓶勺碗杯][^\d]{0,4}?(?:大约|大概|约|重|是|为|=|≈)\s*$|规格|比例'
  rate_after: '\s*(?:左右)?\s*(?:[/／每]\s*[一二两三]?[个只颗条根块片枚张盒袋包勺碗杯份斤人男女]|一[个只颗条根块片枚盒袋包罐瓶]\s*(?:$|[，。；,;)）的])|装(?![入盘进好到在])|规格|容量)'
  defines_piece: '[一1]\s*[个只颗条根块片枚盒袋包罐瓶勺碗杯](?:大约|大概|约|重|是|为|\s*[=≈])+\s*\d'
  per_person: '\s*(?:/|／|每)\s*(NUMBER)?\s*个?人份?'
  # 小半根 is about half of one.
  nearly: '[小大](?=半$)'
  spoons: 勺|匙|调羹|撮|滴
  water: '[清温热冷凉开]*水'
  one_at_a_time: (?:[捞夹盛]出|盛起|拿起|先取出?|^取|换|每次.*)$
  # All that a clause holds besides a count, when the count restates an amount.
  hedge: (?:大约|大概|约|即|共|需要|[中等大小的]{2,})*(?:左右)?
  clause_ends: "，。；！？,;!?（）()\n"

menu:
  meat: 荤菜
  meatless: 素菜
  vegetable: 蔬菜
  soup: 汤
  never: 甜品 饮品 酱料 半成品 主食 粥
  # Nor this, where it is the dish's own course. A soup that also suits breakfast stays.
  breakfast: 早餐
  leafy: 叶菜
  # One of each is enough for a table of ordinary size.
  sparing: course:水产 taste:辣 scenario:油腻 course:凉菜 tool:烤箱
  everyday: cuisine:家常菜 scenario:下饭 technique:炒
  unusual: cuisine:西餐 food:内脏 food:水果 scenario:夜宵 technique:腌 taste:甜 food:蟹 food:甲鱼 food:海参 food:鲍鱼 food:生蚝 food:小龙虾
  # A table without meat wants one of these.
  protein: food:豆制品 food:蛋类
  # What a wish for the whole table rules out, beyond a scenario's own `without`.
  without:
    taste:清淡: taste:辣 scenario:油腻
  # A wish of these kinds asks for one such dish; any other colours the whole table.
  once: course tool technique
  perishable_sections: 蔬菜 豆制品
  keeps: 根茎菜 洋葱

shopping:
  sections: 蔬菜 水果 肉禽 水产 蛋奶 豆制品 冷冻 米面粮油 干货 烘焙 酒水 调料 其他
  other: 其他
  water: 水
  to_taste: 适量

# Regular expressions over a step.
steps:
  stove: >-
    [炒煎炸煮炖焖蒸焯汆煸熬煨烩烙卤]|[大中小文旺猛]火|开火|点火|热锅|起锅|烧[开热至沸油水]|[下入进]锅|锅[中内里底]|爆香|收汁|勾芡|油温|沸腾|加热
  # Holding one of those characters, but naming a thing or a state.
  not_stove: >-
    [炒煎炸煮炖焖蒸焯煸熬卤烧](?:好|熟的|过)|蒸鱼豉油|蒸肉米?粉|炸酱|炒[锅勺]|[蒸炖煎]锅|蒸[盘碗]|卤料|炖肉料|[，,][^，,。]*(?:这样|以免|避免|防止|方便|否则|不然)[^，,。]*
  flame: 热锅|起锅|开火|炒锅|平底锅|[炒煎焯]
  appliance: 烤箱|空气炸锅|微波|电饭[煲锅]|电压力锅|蒸箱|电炖|烘烤|烤制|烤\s*\d
  off_stove: 关火|熄火|离火|出锅|盛出|捞出|捞起|装盘|盛盘|盛入
  rest: 腌|泡|浸|静置|[醒饧]|发酵|冷藏|冷冻|冰箱|冰镇|晾|放凉|冷却|解冻|放置|吐沙|风干|沥
  heat: '[炖焖蒸煮熬煲煨卤烤焗]|烧(?![热油])|[压叮]|微波|加热|盖|等待|定时|空气炸锅|[小中]火'
  busy: '[炒煸煎炸烙搅揉抓捶]|不停|不断|打发|收汁'
  # Its duration is advice, a limit or another way, and not a part of the schedule.
  aside: >-
    保存|存放|保质|可以?放|吃完|食用|更好|更佳|更入味|也[可行]|如果|[如若]用|若|的话|不[要能可宜得]?超过|不要|不宜|最多|每隔|每\s*\d|每过|否则|^\s*或|[以之]内|最后\s*\d|剩|期间|中途|全程|总共|共计
  # With one of these in its sentence, a wait of hours is a choice and not a need.
  conditional: 如果|若|最好|更加|最佳|有条件
  cutting: '[切剁拍削剥撕洗刮](?!.?的|好|开的)|片成|去[皮壳骨鳞]|处理(?!好)'
  # A wait whose length the step does not give, in minutes.
  unstated:
    heat: {'[炖煲卤]|[焖煮烧蒸][^，。]{0,8}(?:软烂|酥烂)': 30, '蒸[至熟制]|上锅蒸|[焖烤][至熟制]': 10, '烧开|煮开|煮沸|烧沸|[至到]沸腾|煮熟': 4}
    rest: {'泡发(?![好的后])': 30, '腌[制渍](?![好的后过])': 10}
  # The order in which dishes leave the stove, the last first.
  last: technique:炒 technique:炸 technique:煎 technique:蒸
  keeps_warm: course:汤 technique:炖 technique:烧 technique:焖 technique:卤
  cold: course:凉菜
