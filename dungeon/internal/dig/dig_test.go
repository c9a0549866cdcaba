package dig

import (
	"reflect"
	"testing"

	"ponor/internal/dice"
	"ponor/internal/geom"
)

func usual(method Method) Plan {
	return Plan{Method: method, Chambers: dice.Range{11, 13}, Radius: dice.Range{7000, 10500}, PoolPercent: 40}
}

// furnished adds every kind of annex to a plan.
func furnished(plan Plan) Plan {
	plan.Pieces, plan.Vault, plan.Arena = []geom.Length{3000, 7000}, true, 13000
	return plan
}

func dug(plan Plan, seed dice.Seed) Cave {
	luck := dice.New(seed, "map")
	return Dig(plan, &luck)
}

func TestASeedGivesOneCave(t *testing.T) {
	for _, method := range Methods() {
		plan := furnished(usual(method))
		cave := dug(plan, 1)
		if !reflect.DeepEqual(cave, dug(plan, 1)) {
			t.Errorf("%s: one seed gave two caves", method)
		}
		if reflect.DeepEqual(cave, dug(plan, 2)) {
			t.Errorf("%s: two seeds gave one cave", method)
		}
	}
}

func BenchmarkDig(b *testing.B) {
	for _, method := range Methods() {
		b.Run(string(method), func(b *testing.B) {
			plan, luck := furnished(usual(method)), dice.New(1, "map")
			for b.Loop() {
				Dig(plan, &luck)
			}
		})
	}
}

func TestFewSideWaysOfACaveMustBeWalkedTwice(t *testing.T) {
	const caves = 100
	ends := 0
	for seed := range dice.Seed(caves) {
		for _, c := range dug(usual(Caves), seed).Chambers {
			if c.Role == Plain && c.Exits == 1 {
				ends++
			}
		}
	}
	if ends > caves {
		t.Errorf("%d caves have %d dead ends", caves, ends)
	}
}
