# Characters which, in words that are otherwise unknown, show that a food beside them is not wanted.
illness: 喘疹痒肿泻敏痘诊团窜命
dislike: 仇敌雷忌禁戒停厌恶烦腻伤吐呕躲避怕惧拒弃嫌撤删剔惨怵恨噩罢绝绕黑死
