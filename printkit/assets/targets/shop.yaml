description: a print shop; PDF/X-4 in CMYK, with bleed and a job ticket
layout: press
standard: PDF/X-4
bleed: 0.125in
metric_bleed: 3mm
ink_limit: 300
job_ticket: true
