# The words under a picture in HTML's <figure>.
params: {text: }
box: {text: "{{ text }}", style: flavor, align: center, balance: true, margin: {top: -1.2mm}}
