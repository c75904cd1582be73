empty: 还没有菜单。在对话里说说几个人吃、有什么忌口，菜单、购物清单和时间表就会出现在这里。
examples: [四个人的晚饭配一桌, 排一周的晚饭, 一荤一素]
panes: {menu: 菜单, shopping: 清单, pantry: 库存, diary: 收藏, cooking: 正在做}
last_change: 上一步：{{ label }}
conflict: 不符合：{{ rule }}
people: "{% if people %}{{ '%g' % people }} 人{% endif %}"
servings: "{% if servings %}{{ '%g' % servings }} 人份{% endif %}"
guests: 这顿还要照顾：{{ rules | listing }}
calendar: 导出日历
no_menu: 现在没有菜单，请先在对话里排一份。
bad_event: 没能记下这次操作，请刷新页面再试。
file_name: "{{ '菜单' if suffix == 'ics' else '购物清单' }}.{{ suffix }}"
overdue:
  title: 前几天有 {{ count }} 顿，做了吗？
  hint: 点“做了”会记进做饭记录，并从库存里扣掉用掉的。
  cooked: 做了
  skipped: 没做，不要了
  move: 改天做
meal:
  more: 调整
  timeline: 看时间表
  cooked: 这顿做完了
  done: 已做
  drop: 去掉这顿
  drop_dish: 去掉
  favourite: 收藏
  add: 加一道
  swap: 换一道
  move: 挪过去
  again: 也排上
  dish: 菜名或食材，可不填
  people: 几个人吃
  set_people: 改人数
  servings: 几人份
  set_servings: 改份量
  date: 日期
  slot: 哪一顿
  no_guests: 不用了
  another: 自己挑一天加菜
shopping:
  title: 购物清单
  copy: 复制
  copied: 已复制
  markdown: 下载 Markdown
  csv: 下载 CSV
  name: 还要买什么
  amount: 数量
  add: 加上
  more: 改
  set_amount: 改数量
  strike: 不买了
  put_away: 把买好的收进库存
  nothing: 没有要买的东西。
  unsent: 网络不通，勾选先存在这台设备上，连上后会自动保存。
  at_home: 家里已有：{{ foods | listing }}
  staples: 常备的，缺哪样点哪样：
  assumed: "{{ dishes | listing }}的菜谱没写几人份，用量是估的。"
pantry:
  title: 家里有的
  nothing: 还没有记下什么。
  name: 食材
  amount: 数量
  date: 哪天到期
  date_hint: 日期是到期日，不填就按保存时间估计。
  add: 记下
  remove: 用完了
  freeze: 冻上了
  soon: 先吃
  staples: 常备的
  staples_hint: 这些不列进要买的。点一下就去掉。
  add_staple: 加上
diary:
  favourites: 收藏
  notes: 笔记
  log: 最近做过
  nothing: 还没有。
  plan: 今晚做
  remove: 删掉
timeline:
  chart: 各道菜的时间安排，文字版在下面
  assumed: 按一个人、{{ burners }} 个灶眼排。没说几点开饭，这是默认的时间。
  stated: 按一个人、{{ burners }} 个灶眼排。
  ahead: 要提前做
  estimated: 斜纹是估计的用时
  details: 按时间一步步看
cooking:
  step: 第 {{ number }} 步，共 {{ total }} 步
  previous: 上一步
  next: 下一步
  close: 收起
  ingredients: 用料
  timer: "计时 {% if seconds >= 3600 %}{{ seconds // 3600 }} 小时 {% endif %}{% if seconds % 3600 >= 60 %}{{ seconds % 3600 // 60 }} 分{{ ' ' if seconds % 60 else '钟' }}{% endif %}{% if seconds % 60 %}{{ seconds % 60 }} 秒{% endif %}"
  timer_name: "{{ dish }}第 {{ number }} 步"
  timer_words: {done: 时间到, stop: 关掉, muted: 点一下页面，到点才会响}
  finish: 做好了
  others: 同时在做：
  own_note: 笔记
  note: 下次想怎么改
  keep_note: 记笔记
  scaled: 用量已按份数折算，时间和“分成几份”这类个数没有变。
