import numpy as np

import shopsim


class Voi(shopsim.Agent):
    def __init__(self, margin=0.0, show_bonus=0.0, ask_first=1.0):
        self.margin, self.show_bonus, self.ask_first = margin, show_bonus, ask_first

    def act(self, view):
        belief = shopsim.Belief(view, history_weights=shopsim.cue_weights(view))
        best = belief.best()
        if view.steps_left <= 1 or view.impatient:
            return shopsim.Recommend(best)
        price = view.rules.effort_price / 60
        look = np.full(len(belief.products), price * view.rules.costs.first_look_s)
        for turn in view.turns:
            if isinstance(turn.action, shopsim.Show):
                for p in turn.action.products:
                    look[belief.products.index(p)] = 0
        bi = belief.products.index(best)

        def worth(action, after=look):
            o = belief.outcomes(action)
            return o.probability @ ((o.scores - after).max(1) - (o.scores[:, bi] - look[bi]) - price * o.effort_s)

        talk = [shopsim.Ask(topic=t) for t in view.topics] + [shopsim.Explain()]
        values = [worth(a) for a in talk]
        i = int(np.argmax(values))
        u = int(np.argmax(np.where(look > 0, belief.scores(), -1)))
        after = look.copy()
        after[u] = 0
        show = shopsim.Show(belief.products[u])
        sv = worth(show, after) + self.show_bonus * (look.min() > 0)
        if values[i] > self.margin and (values[i] > sv * self.ask_first):
            return talk[i]
        if sv > self.margin:
            return show
        return shopsim.Recommend(best)
