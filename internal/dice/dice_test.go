package dice

import "testing"

func TestAStreamGoesOnFromWhereItWasSaved(t *testing.T) {
	var resumed Stream
	s := New(1, "fights")
	s.Below(10)
	text, err := s.MarshalText()
	if err == nil {
		err = resumed.UnmarshalText(text)
	}
	if err != nil || resumed.Below(1<<30) != s.Below(1<<30) {
		t.Errorf("the streams part: %v", err)
	}
}

func TestSeedsAndPurposesHaveTheirOwnLuck(t *testing.T) {
	rolls := map[int]bool{}
	for _, s := range []Stream{New(1, "a"), New(1, "b"), New(2, "a"), New(Seed(1).For("a", 0), "a"), New(Seed(1).For("a", 1), "a")} {
		rolls[s.Below(1<<30)] = true
	}
	if len(rolls) != 5 {
		t.Errorf("five streams gave %d different rolls", len(rolls))
	}
}

func TestRollsAreFair(t *testing.T) {
	const rolls = 12_000
	s, weights := New(1, ""), [...]int{1, 0, -5, 3}
	var between, weighted [4]int
	for range rolls {
		between[Range{-1, 2}.Roll(&s)+1]++
		i, _ := s.Weighted(len(weights), func(i int) int { return weights[i] })
		weighted[i]++
	}
	near := func(got, want int) bool { return Range{want * 95 / 100, want * 105 / 100}.Holds(got) }
	for i, weight := range weights {
		if !near(between[i], rolls/4) || !near(weighted[i], max(weight, 0)*rolls/4) {
			t.Errorf("outcome %d: %d times evenly, and %d by a weight of %d", i, between[i], weighted[i], weight)
		}
	}
	if _, ok := s.Weighted(3, func(int) int { return 0 }); ok {
		t.Error("something with no weight was picked")
	}
}
