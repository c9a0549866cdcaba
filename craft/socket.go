package craft

import "ponor/items"

func (w *Workshop) socket(it *items.Item) (job, error) {
	rules := &w.rules.Sockets
	switch most := w.socketCap(it); {
	case most == 0:
		return job{}, errHoldsNoSockets
	case it.Sockets >= most:
		return job{}, errSocketCap
	case it.Sockets >= rules.Most.of(it.Rarity):
		return job{}, errSocketRarity
	}
	cost := Cost{Gold: items.Gold(rules.GoldByLevel.At(it.Level) * (it.Sockets + 1))}
	return job{Quote{Cost: cost, Chance: Sure}, func(it *items.Item) Result {
		it.Sockets++
		it.SocketsOpened++
		return Result{OK: true, Line: NoLine}
	}}, nil
}

func (w *Workshop) socketCap(it *items.Item) int {
	return w.ruler.SocketCap(w.catalog.Row(it), it.Level)
}
