about: 有些问题一句话答不完。写下它，我会拆成一串小问题逐个去查，再整理成一份带出处的指南。家里记下的忌口都算数。
examples: [湘菜该怎么入门, 馒头总是蒸不好, 高血压的人一日三餐怎么吃, 想把鱼做好]
question: 要探索的问题
placeholder: 想系统弄懂什么？比如：想从零学烘焙
budget: 最多查几个问题
start: 开始
progress: 进度
counts: >-
  {{ shown.nodes | length }} / {{ shown.budget }} 个问题 · {{ facts }} 条事实 ·
  {% if with_model or shown.usage.total_tokens %}{{ "约 " if shown.usage.estimated }}{{ shown.usage.total_tokens }} token{% else %}没用模型{% endif %}
pause: 暂停
resume: 继续
more: 再查 {{ count }} 个
download: 下载 Markdown
file_name: "{{ name or '指南' }}.md"
report: 指南
tree: 问题树
how: 点一个问题看它的回答，可以让它再往下问，或者把它剪掉。
by_model: 模型提出
facts: "{{ count }} 条新事实"
skipped: 没有问的
expand: 再往下问
restore: 恢复
prune: 剪掉
stored: 存下的探索
confirm: 删除“{{ question }}”的问题树和指南？
