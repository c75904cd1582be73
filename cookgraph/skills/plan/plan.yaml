said: "{{ text }}"
several: "{% if said[6:] %}{{ said[:2] | listing('') }}这样的改动一共 {{ said | length }} 处。{% else %}{{ said | listing('') }}{% endif %}"
empty: 现在菜单是空的。
empty_list: 购物清单是空的。
unchanged: 菜单排好以后还没有改过。
few_favourites: 收藏的菜不够排这份菜单，缺的用别的菜补上了。
apart: 这是单独列的，家里的菜单和购物清单没有变。
later: "{{ meal }}还早，它要用的先不算在里面。"
proposal: >-
  **这份菜单还没有存**：{{ meals[:3] | listing }}{% if meals[3:] %}等 {{ meals | length }} 顿{% endif %}已经排了菜，要用它替换吗？也可以把它挪到别的日子。
declined: 好，原来的菜单没有变。
saved_already: 菜单已经存好了。
undone: "已撤销{% if label %}这一步：“{{ label.rstrip('。') }}”{% endif %}。"
opened: 已在“开饭”页打开，可以一步一步跟着做。
calendar: 在“开饭”页点“导出日历”，会下载一个 .ics 文件，用手机或电脑的日历打开就行。
changed_elsewhere: 菜单刚在别处改过，这次没有改。请看一下现在的菜单再试。
unreadable: 存着的菜单读不出来，可能是损坏了，或者是更新的版本存的。为了不盖掉它，这次没有保存。请升级，或者在记忆页用“替换”方式导入备份。

options:
  undo: 撤销
  accept: 替换原来的
  fill: 只排空着的那几顿
  decline: 保留原来的
  show_list: 看全部的购物清单
  put_away: 把买好的收进库存
  add: 加到{{ meal }}
  cook: 跟着做
  buy: 把{{ names | listing }}加到购物清单
  use_up: 用这些做什么

done:
  planned: "{{ meals[0] }}{% if meals[1:] %}到{{ meals[-1] }}{% endif %}排好了。"
  add: "{{ meal }}加上了{{ dish }}{% if over %}，它比原先说的 {{ over }} 分钟要久{% endif %}。"
  drop: "{{ meal }}去掉了{{ dishes | listing }}。"
  swap: "{{ meal }}的{{ old | listing }}换成了{{ new }}{% if over %}，它比原先说的 {{ over }} 分钟要久{% endif %}。"
  mend: "{{ old | listing }}不符合忌口，换成了{{ new }}。"
  fits: 菜单上的菜都符合，不用换。
  move: "{{ dishes | listing }}从{{ meal }}挪到了{{ to }}。"
  copy: "{{ meal }}的{{ dishes | listing }}，{{ to }}也排上了。"
  exchange: "{{ meal }}和{{ to }}对调了。"
  people: "{{ meal }}改成 {{ people }} 个人吃，用量跟着改了。"
  servings: 菜单和购物清单里的{{ dishes | listing }}改成了 {{ servings }} 人份。
  serve_at: "{{ meal }} {{ time }} 开饭。"
  burners: 按 {{ count }} 个灶眼排。
  no_guests: "{{ meal }}只按家里记着的忌口来。"
  cooked: "{{ meal }}做完了，记下了{{ dishes | listing }}。"
  buy: "购物清单加上了{{ name }}{{ ' ' ~ amount if amount }}。"
  strike: 购物清单去掉了{{ name }}。
  amount: "{{ name }}改成了 {{ amount }}。"
  tick: "{{ name }}已买。"
  untick: "{{ name }}还没买。"
  absent: 清单上没有{{ name }}。
  put_away: "{{ names[:3] | listing }}{% if names[3:] %}等 {{ names | length }} 样{% endif %}收好了，食材已记进库存。{% if raw %}两天内不做的肉和水产要冷冻。{% endif %}"
  stock: "库存记下了{{ name }}{{ ' ' ~ amount if amount }}{% if until %}，{{ until }}到期{% endif %}。"
  freeze: "{% if late %}放久了才冻的不能再吃，冷冻不会让它变好。{% endif %}{{ name }}记作冻着的，做的前一晚移到冷藏化冻。"
  use: "{{ name }}{% if left %}还剩 {{ left | listing(' + ') }}{% else %}用完了，已从库存去掉{% endif %}。"
  clear_list: "{% if count %}购物清单清空了，去掉了 {{ count }} 样。{% else %}购物清单本来就是空的。{% endif %}"
  no_recipe: 菜谱库里没有“{{ name }}”，这一道没有排上。
  unstock: 库存去掉了{{ name }}。
  staple: "{{ name }}算作常备，不再列进要买的。"
  unstaple: "{{ name }}不算常备了，用到就会列出来。"
  favourite: 收藏了{{ name }}。
  unfavourite: 取消收藏{{ name }}。
  note: 给{{ name }}记了一条笔记：{{ text }}。
  unnote: 删掉了{{ name }}的笔记：{{ notes | listing("；") }}。
  log: 记下了：{{ day }}吃过{{ name }}。
  unlog: 删掉了{{ name }}的这条记录。
  imported: 导入了菜单、库存和收藏。

which:
  meal: 加到哪一顿？
  swap: 想换掉哪一道？
  drop: 想去掉哪一道？
  move: 想挪哪一道？请说出菜名，或者是哪天的。
  copy: 想照搬哪一顿？请说出是哪天的。
  servings: 想改哪一道的份量？

refused:
  no_plan: 还没有定下要做哪些菜。告诉我菜名，或者先让我配一桌，比如“两菜一汤”。
  no_meal: "{{ meal }}没有排菜。"
  no_such_day: 菜单只排了 {{ count }} 天，是哪一天？
  no_such_position: 菜单上一共 {{ count }} 道菜，是第几道？
  not_planned: "{{ meal or '菜单里' }}没有{{ names | listing or '这道菜' }}，菜单没有变。"
  no_recipe: 菜谱库里没有“{{ name }}”，所以没有记上。{% if near %}相近的有{{ near[:4] | listing }}，要哪一道？{% else %}可以换一道，或者先添加自己的菜谱。{% endif %}
  gone: 这道菜已经不在菜谱库里了。
  stale: 这一步已经对不上现在的菜单了，没有改。请看一下现在的菜单再试。
  twice: "{{ meal }}已经有{{ dish }}了。"
  full: 一顿最多排 {{ count }} 道。
  restricted: "{{ dish }}不符合忌口（{{ rules | listing }}），没有排进去，菜单没有变。"
  there_already: 本来就排在{{ meal }}。
  which_days: 要对调哪两天？
  bad_day: 这个日期排不了，请说一年以内的一天。
  bad_time: 这个开饭时间不对。
  bad_count: 我能按 1 到 {{ most }} 个人来算，一共几个人吃？
  not_listed: "{% if names %}购物清单上没有{{ names | listing }}，清单没有变。{% else %}说的是清单上的哪一样？{% endif %}"
  no_amount: "{{ name }}要改成多少？"
  no_name: 请写上名字。
  bad_file: 文件里的菜单或库存有不合理的数值，没有导入。
  nothing_ticked: 清单上还没有勾过的东西。
  listed_already: 这道菜在菜单上，要用的已经算在购物清单里了。
  no_entry: 做饭记录里没有这一条。
  unmeasured: 库存里没有记{{ name }}原来有多少，算不出剩下的。现在还剩多少？
  no_favourite: 收藏里没有{{ name }}。
  no_note: "{{ name }}还没有笔记。"
  empty_note: 要给{{ name }}记什么？
  no_steps: "{{ name }}的菜谱没有写步骤。"
  which_dish: 说的是哪道菜？
  nothing_to_undo: 没有可以撤销的改动。
  too_long: 太长了，请缩短到 {{ most }} 个字以内。
  too_many: 这一类最多存 {{ most }} 条，请先删掉一些。
  unclear: 菜单没有变。可以说“加个凉菜”“去掉第二道”“汤换成冬瓜的”或者“挪到周五”，你想怎么改？
  unclear_list: 清单没有变。可以说“清单加上牛奶”“鸡蛋买好了”或者“香菜不用买了”，你想怎么改？
  unclear_diary: 这一条没有保存。可以说“收藏红烧肉”“昨天吃了红烧肉”，或者看着菜谱说“记一下，下次糖减半”，你想记什么？

diary:
  dishes: |-
    {{ "收藏的菜" if kind == "favourites" else "自己的菜谱" }}（{{ total }} 道{% if total > rows | length %}，先列 {{ rows | length }} 道{% endif %}）：

    {% for recipe, mark in rows %}
    {{ loop.index }}. {{ recipe.name | bold }} {{ mark }}
    {% endfor %}
  entries: |-
    {{ "你的笔记" if kind == "notes" else "做过的菜" }}（{{ total }} {{ "条" if kind == "notes" else "次" }}{% if total > rows | length %}，这是最近的 {{ rows | length }} 条{% endif %}）：

    {% for day, entry in rows %}
    - {{ day }}：{{ entry.name | bold }}{% if entry.text %}，{{ entry.text }}{% endif %}

    {% endfor %}
  no_favourites: "{% if any %}收藏里没有这样的菜。{% else %}还没有收藏。看菜谱时说“收藏”就能存下。{% endif %}"
  no_own: "{% if any %}自己的菜谱里没有这样的菜。{% else %}还没有添加过自己的菜谱。{% endif %}"
  no_notes: "{{ names | listing }}还没有笔记。看菜谱时说“记一下，……”就能记。"
  no_log: 没有{{ names | listing or "这样" }}的做饭记录。做完说一句“今天做了……”我就会记下。
  unlogged: "{{ day }}没有做饭记录，菜单上排的是{{ names | listing }}。"
  planned: 这道菜在菜单上，用量按的是菜单里定的份数。
  beside: "**你的笔记**：{{ notes | listing('；') }}"

pantry:
  until: "{% if past %}{{ '已过期' if stated else '估计放得太久了，先看看坏没坏' }}{% elif stated %}{{ day }}到期{% else %}估计能放到{{ day }}{% endif %}"
  frozen: 冻着
  lacks: 库存里没有记着{{ names | listing }}。
  text: |-
    {% if rows %}
    家里现在有（先吃排在前面的）：

    {% for row in rows %}
    - {{ row.stock.name | bold }} {{ row.stock.amounts | listing(" + ") }}{% if row.until %}（{{ row.until }}）{% endif %}

    {% endfor %}
    {% else %}
    还没有记下家里有什么。可以说“家里有六个鸡蛋、一斤五花肉”。
    {% endif %}
    {% if bought %}

    已经买了，还没收进库存：{{ bought | listing }}。
    {% endif %}

    常备：{{ staples | listing }}。
