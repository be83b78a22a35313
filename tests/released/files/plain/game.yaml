title: Plain
