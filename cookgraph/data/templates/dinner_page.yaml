empty: 还没有菜单。在对话里说说几个人吃、有什么忌口，菜单、购物清单和时间表就会出现在这里。
examples: [四个人的晚饭配一桌, 排一周的晚饭, 一荤一素]
change_hint: 要换菜，回到对话里说“换掉第二道”或“再换一桌”。
conflict: 不符合：{{ rule }}
cook: 跟着做
show_timeline: 看时间表
no_menu: 现在没有菜单，请先在对话里排一份。
bad_event: 没能记下这次操作，请刷新页面再试。
file_name: 购物清单.{{ suffix }}
shopping:
  title: 购物清单
  markdown: 下载 Markdown
  csv: 下载 CSV
  clear: 清空勾选
  optional: 可选
  at_home: 家里已有：{{ foods | listing }}
  assumed: "{{ dishes | listing }}的菜谱没写几人份，用量是估的。"
timeline:
  chart: 各道菜的时间安排，文字版在下面
  assumed: 按一个人、两个灶眼排。没说几点开饭，这是默认的时间。
  stated: 按一个人、两个灶眼排。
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
  done: 时间到
  stop: 关掉
