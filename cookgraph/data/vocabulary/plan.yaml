# How a household speaks of its plan, its list, its pantry and its diary.
# Regular expressions over normalised text, in which <name> is the entry of that name in `parts`.

parts:
  # A number or a range, loosely: the exact pattern for numerals is slow to compile.
  N: '\d{1,9}(?:[-~]\d{1,3})?|[一二两三四五六七八九十百]{1,3}|[俩仨半]'
  week: (?:周|星期|礼拜)
  day: (?:[今明后昨前][天日儿晚早]|大后天|(?:下下?|上|这|本)?个?<week>[一二三四五六日天末1-7]|第<N>天)
  slot: (?:早[饭餐上]|中午|晌午|午[饭餐]|晚[饭餐上]|夜里)
  list: (?:(?:购物|采购|采买|买菜|待买|待购)的?(?:清单|单子|单|列表)|(?<!冰箱|常备|回避|忌口|过敏|禁忌)清单|(?<![菜验])单[子单]|list|购物车)
  plan: (?:(?<!买)菜单|计划|(?<![做吃])饭单|[餐食]单)
  festival: (?:除夕夜?|大?年三十|大年初一|春节|元宵节|正月十五|端午节?|中秋节?|八月十五|冬至|腊八节?(?![蒜粥])|重阳节?|七夕|小年夜?|元旦|国庆节?)
  please: (?:那就?|就|请|麻烦|帮我|给我|你|先|再|把|我们?|还是)*
  end: '[吧呗啊呀啦哈了的。!~ ,]*$'
  note: (?:备注|笔记|批注|注记|附注)
  spoils: (?:(?:快要?|要|马上就?|明天就)放?(?:坏|蔫|烂|过期|到期|不行)|放不住)
  unit: (?:公斤|千克|毫升|kg|ml|[斤克g升袋瓶盒包箱把根块条桶罐提颗棵只排卷打板双套扇兜筐沓头节片张捆听支枚串])

# The letters of an outline, beside those of dishes and foods, in the order in which they are marked.
outline:
  L: <list>
  M: <plan>
  Y: 大?前[两几]?[天日晚]|昨[天日儿晚]个?|(?<![晚早加排添记写])上个?<week>[一二三四五六日天末1-7]
  J: 今[天日儿晚早]个?
  T: (?<![一两每])(?:(?:下下?|这|本)个?)?<week>[一二三四五六日天末1-7]|第<N>天|大?后[天日]|明[天日儿晚早]|<N>月<N>[号日]|最后一天|<festival>
  S: <slot>
  K: (?:倒数)?第<N>[道个]?菜?|最后(?:一|那)[道个]菜?|头一[道个]菜?
  Q: (?:\d{1,9}(?:\.\d+)?|<N>) ?<unit>半?
  N: \d+(?:\.\d+)?|[二两三四五六七八九十][一二两三四五六七八九十]*|[俩仨]|[一半](?=[个位天人口])
  P: 我?(?:老公|老婆|媳妇|孩子们?|儿子|闺女|女儿|婆婆|公公|爸爸?|妈妈?|爷爷|奶奶|姐姐?|室友|娃|老伴儿?|老丈人|丈母娘|岳[父母]|外?孙[子女]|外孙|宝宝|弟弟?|妹妹?|哥哥?|[男女]朋友|对象|爱人|外[婆公]|姥[姥爷]|小孩|公婆)
  ',': '[,;。!\s]+'

days:
  offsets: {大前天: -3, '(?<![大提之以])前[两几]?[天日]': -2, '昨[天日儿晚]': -1, '今[天日儿晚早]|今(?=明[两二]?天)': 0, '明[天日儿晚早]|明(?=后[两二]?天)|(?<=今)明(?=两天)': 1, '(?<=明)后(?=两天)': 2, 大后天: 3, '(?<![大之以然最])后[天日]': 2}
  weeks: {下下: 2, 下: 1, 这: 0, 本: 0, 上: -1}
  weekday: (?:(下下|(?<![一排看查])下|这|本|(?<![晚早加排添])上)个?)?(?<![一两每])<week>([一二三四五六日天末1-7])(?![菜荤素口人]|[个道][菜人]|天的)
  weekdays: 一二三四五六日
  weekend: 末
  whole_weekend: 两天|都
  next_week: (?<![一排看查])下个?一?<week>
  workdays: (?!.*一<week>).*工作日
  nth: 第 ?(<N>) ?天
  date: (?:(<N>)月)(<N>)[号日]
  # The month and day in the lunar calendar. Day 0 is the eve of the month.
  lunar:
    '年夜?饭|除夕|年三十|(?<![月\d])三十[晚儿夜]': [1, 0]
    '春节(?:那|当)天': [1, 1]
    '元宵节|正月十五': [1, 15]
    端午: [5, 5]
    七夕: [7, 7]
    '中秋|八月十五(?![号日])': [8, 15]
    重阳: [9, 9]
    小年: [12, 23]
    '腊八(?![蒜粥])': [12, 8]
  fixed: {元旦: [1, 1], 国庆: [10, 1]}
  last: 最后一天
  new_year: (?:大年|正月|年)初([一二三四五六七八九十])
  solstice: 冬至
  within: (<N>)天后|(?:还有|能放)(<N>)天
  through: '[到至~-]'
  beside: '[和跟与及、,]?'
  slots: {breakfast: '早[饭餐]|[今明]早|早[上晨]|三[餐顿]|早[中午晚]', lunch: '中午|晌午|午[饭餐]|中饭|带饭|便当|三[餐顿]|[午中]晚', dinner: '晚[饭餐上]|[今明昨]晚|那晚|夜里|三[餐顿]|[早中午]晚'}

table:
  counts:
    cold: (?<!第)(<N>)[个道样盘只]?(?:凉|冷)(?:菜|的|盘|碟)?
    hot: (?<!第)(<N>)[个道样盘只]?热(?:菜|的|炒)?
    meat: (?<![第一])(?!一半)(<N>)[个道样盘]?(?:荤|肉菜|硬菜)
    vegetable: (?<![第一])(?!一半)(<N>)[个道样盘]?(?:素|青菜|蔬菜)
    soups: (?<!第)(<N>)[个道碗锅只]?汤(?![匙勺圆])
    dishes: (?<![第周期拜])(<N>)(?:[个道样][^,个人凉冷热荤素肉青蔬硬主饭]{2}的?|[个道样只盘]?(?:家常|小|下[酒饭]|炒)?)[菜餸](?![谱单系])|(?<=[炒烧做弄整])(<N>)盘|(?<![第一这那])(?!一[道样])(<N>)[道样](?![凉冷热荤素肉青蔬硬主汤甜点食材])
  # Counts that follow their course, as in 凉菜四个, and one of each course that is named.
  courses: {cold: '[凉冷][菜盘碟的]', hot: '热[菜炒的]', meat: '荤[菜的]|肉菜|硬菜', vegetable: '素[菜的]|青菜', soups: 汤}
  count_before: <N>[个道样盘只碗]?[凉冷热荤素肉硬青汤]
  count_after: (?:来|要|做|上)?(<N>)[个道样盘](?!人)
  each: 各[来做要]?(<N>)[个道样]
  by_method: (<N>)[个道样盘](?:炖|炒|蒸|烧|炸|煎|卤|烤)[菜的]
  only_these: 就行|就够|就好|就成|只[要做]
  no_soup: (?:不要|不用|别|不做|不喝)[做煮配]?汤
  people: (?<![第周期拜])(<N>) ?(?:个|位|口|名)? ?(?:老爷们|爷们|大人|成人|小孩|孩子|同事|朋友|客人|同学|室友|老人|小朋友|亲戚|长辈|闺蜜|哥们|姐妹|战友|工人|师傅|家长|[小中大]?学生|[初高]中生|小伙子?|姑娘|女生|男生|宝宝|上.?学的|娃|人)|(?:同事|朋友|同学|战友|亲戚|客人|全家|一家子?|[连加算]上?我)(?:一共|总共)?(<N>)[个位口](?![人菜汤凉热荤素大小月])
  couple: 我[和跟](?:老[公婆伴]|媳妇|[男女]朋友|对象|爱人)(?!.*[人口位个俩])|老两口|小两口|夫妻俩|两夫妻|老俩口
  adults: 大人|成人
  burners: (<N>)个?(?:灶|炉|火眼)|(单)[灶眼]
  among: {favourites: 收藏|我最爱的|最爱的菜, own: '自己的菜谱|我的菜谱|自家的?菜谱|我(?:加|添加|导入|录)的'}
  occasions:
    new_year: 年夜?饭|除夕|年三十|(?<![月\d])三十[晚儿夜]|大年|团年|过年|围炉|春节
    longevity: 大寿|寿宴|祝寿|过寿|做寿|寿辰
    birthday: 生日
    lantern: 元宵节|正月十五
    dragon_boat: 端午
    mid_autumn: 中秋|八月十五
    solstice: 冬至
    laba: 腊八节?(?![蒜])
    feast: 宴|请客|待客|招待|客人|上门|聚[餐会]|酒席|团圆

# The orders that the model tells apart. `verb` is the label unless it is given, and `value` the kind of its value.
# `requires` is what must be there: a plan, a menu on show, a dish in focus, the food at home, or a change to take back.
# `of` is the ledger that it is about, and with `finds` it acts on something that is in it.
# With `asks`, it may be a question. With `aside`, the message's own request is answered too.
orders:
  add: {need: edit_plan, of: plan}
  wish: {need: edit_plan, of: plan, verb: add, requires: plan}
  drop: {need: edit_plan, of: plan, finds: true, requires: plan}
  swap: {need: swap, of: plan, finds: true, value: dish}
  move: {need: edit_plan, of: plan, finds: true, requires: plan, value: day}
  copy: {need: edit_plan, of: plan, finds: true, requires: plan, value: day}
  postpone: {need: edit_plan, of: plan, finds: true, requires: plan}
  exchange: {need: edit_plan, of: plan, finds: true, requires: plan}
  people: {need: edit_plan, of: plan, finds: true, requires: plan, value: count}
  servings: {need: edit_plan, of: plan, finds: true, requires: plan, value: count}
  clear: {need: edit_plan, of: plan, finds: true, requires: plan}
  cooked: {need: edit_plan, of: plan, finds: true, requires: plan}
  undo: {need: edit_plan, requires: change}
  show: {need: show_plan, of: plan, requires: plan, asks: true}
  menu: {need: menu, asks: true}
  buy: {need: edit_list, of: shopping, value: goods}
  buy_for: {need: edit_list, of: shopping}
  strike: {need: edit_list, of: shopping, finds: true, requires: plan}
  amount: {need: edit_list, of: shopping, finds: true, requires: plan, value: amount}
  tick: {need: edit_list, of: shopping, finds: true, requires: plan}
  untick: {need: edit_list, of: shopping, finds: true, requires: plan}
  put_away: {need: edit_list, of: shopping, finds: true, requires: plan}
  clear_list: {need: edit_list, of: shopping, finds: true, requires: plan}
  show_list: {need: shopping, of: shopping, requires: plan, asks: true}
  stock: {need: edit_list, of: stock, value: goods}
  unstock: {need: edit_list, of: stock, finds: true, requires: stock}
  use: {need: edit_list, of: stock, finds: true, requires: stock, value: goods}
  staple: {need: edit_list}
  unstaple: {need: edit_list}
  show_stock: {need: edit_list, of: stock, asks: true}
  favourite: {need: diary, of: favourites}
  unfavourite: {need: diary, of: favourites, finds: true}
  note: {need: diary, of: notes, value: note}
  unnote: {need: diary, of: notes, finds: true}
  log: {need: diary, of: log}
  ate: {need: diary, verb: log, aside: true, asks: true}
  unlog: {need: diary, of: log, finds: true}
  show_favourites: {need: diary, of: favourites, asks: true}
  show_notes: {need: diary, of: notes, asks: true}
  show_log: {need: diary, of: log, asks: true}

# Words that name what an order is about make its orders likelier, whatever verb stands beside them.
topics:
  '(?:备注|笔记|心得|批注).*[:,].|[写记注留].{0,3}:.': note
  '[DF].*(?:备注|笔记|心得|批注)|(?:备注|笔记|心得).*D': note unnote show_notes
  '[DFK].*(?:收藏|最爱)(?![吃喝])|收藏.*[DF菜]': favourite unfavourite show_favourites menu
  '打卡.*D|(?:做[菜饭]|下厨)记录': log unlog show_log
  '库存|存货': stock unstock use put_away show_stock
  '对调|互换': exchange
  '^把?D放到[TJ]': move
  '^[FG]只?[要来]Q': amount
  'L': buy buy_for strike amount tick untick put_away clear_list show_list staple

# Set phrases, over the outline. The first that fits decides, before the model is asked.
phrases:
  - {need: edit_plan, verb: accept, requires: menu, pattern: '^(?:好的?|行|可以|嗯)?,?(?:就?(?:用|按|要)(?:这[个桌份]|新的)|替换|覆盖|确[定认]|保存|存下)[吧来]?<end>'}
  - {need: edit_plan, verb: decline, requires: menu, pattern: '^(?:算了,?)?(?:[不别](?:要|用)?(?:替换|覆盖)|保留原来)<end>'}
  - {need: show_plan, verb: calendar, requires: plan, pattern: '[导存加同].{0,6}日历|\.?ics'}
  - {need: show_plan, verb: show, requires: plan, pattern: '^(?:那|我们?|咱们?|M[里上])*[TJS]+(?:我们?|咱们?)?(?:该|要|是|打算|计划)?[吃做]?(?:什么|啥)菜?(?:来[着的]|呢)?\??<end>'}
  - {need: show_plan, verb: show, requires: plan, pattern: '^<please>(?:看[看下]|说说)?(?:[TJ]S?的[菜饭]呢?|(?:现在|我们?|都|最后)*[定排][了的]是?(?:啥|什么|哪些)菜?)\??<end>'}
  - {need: figures, verb: show, requires: shown, pattern: '^这一?(?:几[个道]菜|些菜|桌菜?|顿饭?)的?营养'}
  - {need: show_plan, verb: show, requires: menu, pattern: '^那?[TJ]S?的?呢\??$'}
  - {need: ideas, verb: spoiling, pattern: '^(?!.*(?:T就|记|L)).*F[都也]?<spoils>(?:了?<end>|.*(?:[做吃炒][点个些]?(?:什么|啥|哪)|[用吃]掉|消耗|先[做吃]|个菜|怎么[做吃]))'}
  - {need: ideas, verb: from_stock, requires: stock, pattern: '^[^DFG]*(?:冰箱里?|家里|库存里?|手头)(?:现在|现成|现)?(?:有的|的|剩的|剩下的|这些)[^DFG]*(?:[做吃炒][点些个]?(?:什么|啥)|推荐|[做炒]N?[几个道]+菜)[^DFG]*$'}
  - {need: ideas, verb: from_stock, requires: stock, pattern: '^[^DFG]*<spoils>了?的[^DFG]*(?:做|用掉|消耗|推荐)[^DFG]*$'}
  - {need: edit_plan, verb: add, pattern: '^[^D]*(?:收藏|最爱)[^D]*(?:[挑选找抽拿][^D]*(?:[排加放定][到进在]?|当|作为)[TJM]|[挑选找抽拿]N?[个道]菜?[排加]上)'}
  - {need: edit_list, verb: unstock, pattern: '^<please>(?:(?:库存|存货)[都全部]*清[空掉]|清空(?:库存|存货))<end>'}
  - {need: edit_list, verb: freeze, requires: stock, pattern: '^[把将我]*(?:F[和跟、]?)+(?:我|都|已经)*(?:冻[起来上]*|[放进到]+冷冻[室层]?里?)了<end>'}
  - {need: diary, verb: show_own, pattern: '^(?!.*(?:[配排]|删|怎么)).*(?:我自己|自家)的菜谱(?:里|都?有)'}
  - {need: timeline, verb: serve_at, pattern: 'D.{0,3}D.{0,6}时间表'}
  - {need: timeline, verb: serve_at, requires: menu, pattern: '^<please>[JT]?S?(?:改成)?N[点:].{0,3}(?:开饭|吃饭|上桌)<end>'}
  - {need: timeline, verb: serve_at, requires: plan, pattern: '^这一?桌.{0,5}(?:多久|多长时间)'}
  - {need: timeline, verb: ahead, requires: menu, pattern: '^(?!.*(?:D|提前到|开饭|换|把|[TJ]的菜?提前N天做<end>)).*(?:(?:提[前早]|[事预]先|(?:[头前][一N]?[天晚]|Y.?[先就])|[能以]早[点些]).{0,4}[做备弄准炖卤腌烧处]|[能以]先[做弄]|先(?:备|准备|做出来|[做弄炖切腌卤]好))'}

# Over the outline.
of_a_meal: '[DCKMTJS道菜的]'
dishes_wanted: (?<=[成做吃换改])D(?:[加和跟、]D)+
asks_how: 怎么(?!样)|咋(?!样)|如何|为[什啥]|多久|多少|[做吃][点些]?(?:什么|啥)|还能吃
goods_amount: Q|N[个份]半?(?![月星礼小])|(?<=[了掉剩])N(?=了?(?:$|[,F]))|几[个根颗块](?!.*[QN])
goods_joints: '[、,:+]|和|跟|还有|以及'
# What stands between a verb or an amount and a name is a part of that name.
goods_front: '(?<=[加添买个上带捎Q])[^A-Z,:、和跟写记列补放来要加添买个上带捎点些的了再还也都一瓶袋盒包箱把份里下入进]{1,4}$'
how_many: (?<![有是共这那])N(?=[个道样](?!人))|[加添来]N
relative: (?:([多加添来])|[少减走])[来了加算备做]*$
turned_down: 不[想要爱]?[吃喝要]?$
swapped_out: ^(?:给我)?换[掉了]
two_days: '[TJS][^,]{0,4}[和跟与][TJS][^,都全]*$'
one_more: '[加添补凑多排塞]|[来做上配搭炒烧整弄]N|再'
cherishes: 收|藏|存|留|记|标|最爱|喜欢
of_the_kitchen: '[DFGCLM]|[菜饭吃做买剩排]|对调|[互调]换|挪|冰箱|家里|常备|库存|存货|过期|到期|坏|下厨|烹饪|藏|最爱|备注|笔记|撤|回|恢复|undo|不在|[人个]了'
of_ones_own: '(?:^|[我都咱TJY].{0,3}|[常把看])[存留记写收定排烧][了过的下]|安排|哪[N几]'
not_of_the_plan: 做法|步骤|^你(?:吃|做)过
# Over the text.
clause: '[^,;。!?\s](?:[^,;。!?\s]|\s(?=\d)|(?<=\d)\s)*'
no_name: <slot>|<list>|<plan>|<note>|<day>|收藏|撤销|下[次回]|常备的?(?:调料)?|早点(?=[做弄准备])|冰箱|库存|不开火|[去删换]掉|[换改]成
no_dish: ^(?:饭|排|<slot>|早餐|晚饭)$|^[加改换第]
mere_refusal: ^(?:也|都|那就?)?(?:不要|别[放要有]|不放|不吃)
that_one: 那[个道]|这[个道]|它
arranges: 排|记|[加定]|<plan>
onwards: (?:起|开始|以后|往后)(?!.*[推挪延])
all_of_these: 清空|[都全](?:收|存|删|取消|清)
swaps: '[换替改]|别的'
recorded: 记|库存|入库|[放搁冻塞]
likes_heat: (?<![不没太])(?:能|爱|喜欢)吃辣|无辣不欢
all_bought: '[都全]买[回好齐完]'
that_day: 那[天顿晚]
names_undoing: 撤|undo|回退|还原
of_a_dish: 材料|食材|用料|配料|原料|[要用到需]的|东西
note_lead: 记[一个下上着住条笔]|备注|笔记|心得|批注|[注附][记注一]|[加补][一充]?[句条]
lasting: 过敏|不能吃|不吃(?!了)|忌|不爱吃|不喜欢|讨厌|吃不了|不敢吃|不[碰沾]|[吃喝碰沾]不[得惯来]|戒|不耐|[疹痒肿吐喘]|拉肚|不舒服|难受|医生|发红|通红
bare_position: ^把?([1-9])$
earlier: 提前|往前|向前
factors: {'翻一?倍|加一?倍|双[份倍]|两[倍盘]': 2, 减半|一半: 0.5}
each_day: 每天|每顿|天天|顿顿
this_table: '[这那]一?[桌顿]|刚才'
everything: 全|都|所有|清空|齐
except: 除了
any_one: 其中|随便|任选|一[个道]|[少减去]个
listed: 和|跟|、|\+|还有
meat: 肉 荤 硬菜 主菜 大菜
easier: 简单|好做|省事|容易
quicker: 快
a_dish: 一[个道]|那[个道]菜|[少减]个菜
all_of_them: 都(?![是有])|全(?!是)|所有|每天
all_but: (?:其他|其余|别的|剩下)的?菜?[都全]*[换去删不]|除了
all_swapped: ^(?:那就?|帮我|给我|把)?(?:全部?|所有的?菜?|整桌|都)+(?:给我)?[换改]
sections: {蔬菜: 蔬菜, 青菜: 蔬菜, '(?<![白菠生芹香韭包紫])菜都': 蔬菜, '(?<![花牛猪羊鸡瘦])肉[都类和跟]': 肉禽, 调料: 调料, 水果: 水果, 海鲜: 水产, 水产: 水产}
whole_list: 看|还有|还差|没买|现在|我的|全部|整[个周]|[这本一]周|菜单|发我|打开|来着|超市|菜场
as_text: 微信|复制|文本|文字|转发|发给
more_stock: 买|送|寄|囤|添|加|多了|到了|放[进到了]|带回|补
expires: 能放|过期|到期|保质期|坏
frozen: 冻[起上了着]|冷冻|冰冻
replaces_note: 改[成为一]|换成
several_meals: 三[餐顿]|两[餐顿]|早[中午晚]|[中午]晚|<slot>[和跟、加]?<slot>|一天
must_use: 围[着绕]|配[着它]|算一[道个]|用上|用掉|得有|要有
besides: 算一[道个].{0,3}再[配加来做]
all_notes: 我的|所有|全部|哪些
counted: ^(?:<N>[个道]?)?(?:[凉冷热荤素][菜的盘]?)+$|<day>|<slot>|重样|重复
only_noted: ^(?:请|你|[帮给替]我|帮忙|麻烦)*(?:(?:记(?!得)|打个?卡|备注|登记)[^,]{0,3}|写旁边|.{1,5}(?:菜谱|<note>|记录|做法|做过的菜)[里上]?面?|(?:下次|到时)提醒我|谢谢|忘了跟你说|省得我?忘了?)[吧啊哈]?$
spoils: <spoils>
what_to_eat: 吃(?:什么|啥)
wants_ideas: 推荐|好呢?[?吗]?$|建议|点[啥什]|想想|不知道
dessert: 甜的?(?:收尾|压轴)|(?:[饭餐]后|最后|末了).*甜的
for_children: (?:孩子|娃|小朋友|小孩|宝宝|儿子|闺女|女儿)们?也?(?:能吃|爱吃|喜欢)|给(?:孩子|娃|小朋友|小孩)
with_rice: '[菜汤素][配加带和]点?个?白?米饭'
negates: "[不别没无免少怕]|去掉.+,|,.*去掉"
mistaken_dish: (?:不是|没[做吃])D|D[^,D]{0,4}(?:改[成为]|换成)
still_to_buy: 没买|还[差缺]
had_enough: "[吃做][过了腻够]|腻|刚|昨|前天|除|避|换|去掉|甭|歇|烦"
told_for_today: ^(?:那|我们?|咱们?)*(?:今[天儿]个?|今晚|<slot>)+(?:我们?|咱们?)?就?[做吃炖烧炒包]个?$
more_come: '[多加添再又还]'
particles: 吧了啦哈。!~
plainly_made: 炒(.{2,}[丝片丁])
weekend: 周末
eaten_instead: ^[TJS]+[也就改]?[吃做]D$
insists: (?:别|不要|不用)太[难贵多复麻]|不能没有|不能少|少不了|别[忘落]
objects: 但|可[是惜]|就是|只是|然而|以前|原来
asked_for: (?:爱吃|喜欢吃?|想吃|点名要)NAME(?:[,。! ]|$)|NAME也?(?:算上|配上|安排上|一定要|不能没有)(?:[,。! ]|$)
either: 或
middle: 中间
note_edge: ^改[成为]:?
swallowed_verb: (?<![牛猪羊鸡鱼大小肋])排[到在进]
