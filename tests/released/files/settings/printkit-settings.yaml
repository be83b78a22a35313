paper: a3
separate_backs: true
