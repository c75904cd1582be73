# Other words for one member of the household, so that what is said of them merges.
孩子: 小孩 娃 宝宝
妈妈: 我妈 老妈 母亲
爸爸: 我爸 老爸 父亲
爸妈: 父母
老婆: 媳妇 妻子 太太
老公: 丈夫 先生
女儿: 闺女
外婆: 姥姥
外公: 姥爷
哥哥: 我哥
姐姐: 我姐
弟弟: 我弟
妹妹: 我妹
女朋友: 女友
男朋友: 男友
家人: 家里人 家里有人
"": 我 本人 自己
