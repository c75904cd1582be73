ready: "向量模型：{{ model }}{% if fallback %}（首选模型加载不了，用的是备用模型）{% endif %}"
"off": 向量检索已关闭，按菜名、别名和拼音查找。
absent: 没有安装 sentence-transformers，按菜名、别名和拼音查找。
preparing: 向量模型正在后台准备，暂时按菜名、别名和拼音查找。
no_model: 向量模型加载不了，按菜名、别名和拼音查找。可以用 HF_ENDPOINT 设置镜像，再运行 cookgraph build。
missing: 向量索引缺失或已损坏，没有使用。运行 cookgraph build 可以重建。
other_model: 向量索引是用别的模型建的，没有使用。运行 cookgraph build 可以重建。
stale: 向量索引和现在的图谱对不上，没有使用。运行 cookgraph build 可以重建。
