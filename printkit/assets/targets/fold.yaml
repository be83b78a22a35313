description: fronts and backs on one side of the paper, to fold and glue
layout: fold
margin: 0.25in
