# What says nothing about how two dishes or foods relate.

# In most dishes, with all their kinds. Staples count too.
everyday_foods: 葱 姜 蒜 料酒 淀粉 味精 鸡精 食用油 酱油 糖
# Headings of the taxonomy that gather unlike things.
umbrella_foods: 调料 香料 酱料 复合调料 烘焙原料 药材 蔬菜 肉类 主食 零食 饮料
hub_tags: cuisine:家常菜 course:荤菜 course:素菜 course:蔬菜 scenario:油腻
