# The three rungs: all is stated (detail 1, complexity 0), all can be asked (0, 0), and all must be formed (0, 1).
# Asking reaches search attributes, showing forms experience ones, and explaining forms credence ones.
question: What is lost when preferences must be asked for, or formed first?
agents: [ask, show, voi]
tasks: 600
sweep:
  complexity: [0, 0.5, 1]
  request_detail: [0, 1]
