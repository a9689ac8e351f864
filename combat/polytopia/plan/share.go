package plan

// sharing finds the best way to give each defender a bundle from its menu, with no
// attacker in two of them.
type sharing struct {
	*siege
	menus []menu // by defender
	turns []int  // the defenders, in the order in which they are added
	all   uint32 // the set of every shared attacker
	room  cost   // the regret allowed, beyond the sum of each menu's least

	// layers holds, for each turn but the last and each set of attackers, the least
	// regret of the defenders so far, beyond their least.
	layers []cost
	turn   int
	cursor int // the next bit of the first turn, or bundle of a later one
	regret cost
	chosen []bundle // by defender
}

// begin starts to look for a total regret below slack, once the menus are set.
func (s *sharing) begin(shared int, slack cost) {
	s.all, s.room, s.regret = 1<<shared-1, slack, impossible
	s.turns = s.turns[:0]
	for d, m := range s.menus {
		if s.room -= m.least; s.room <= 0 {
			s.turn = len(s.menus)
			return
		}
		s.turns = append(s.turns, d)
	}
	// The first turn and the last cost little, so they go to the longest menus.
	sortBy(s.turns, func(d int) int { return -s.menus[d].work })
	if last := len(s.turns) - 1; last > 1 {
		s.turns[1], s.turns[last] = s.turns[last], s.turns[1]
	}
	s.layers, s.chosen = resized(s.layers, (len(s.menus)-1)<<shared), resized(s.chosen, len(s.menus))
	s.turn, s.cursor = 0, 0
	s.nodes += len(s.menus) * (8 + len(s.menus)/8)
}

func (s *sharing) done() bool { return s.turn == len(s.menus) }

func (s *sharing) layer(turn int) []cost { return s.layers[turn*int(s.all+1):][:s.all+1] }

// advance adds a few bundles. Once done, regret is the least total, or impossible if
// that is not below the slack.
func (s *sharing) advance() {
	if s.turn == len(s.menus)-1 {
		s.finish()
		return
	}
	m, layer := s.menus[s.turns[s.turn]], s.layer(s.turn)
	if s.cursor == 0 {
		for set := range layer {
			layer[set] = s.room
		}
		s.nodes += len(layer) / 6
	}
	if s.turn == 0 && !s.open(m, layer) || s.turn > 0 && !s.add(m, layer) {
		return
	}
	if s.turn, s.cursor = s.turn+1, 0; layer[s.all] >= s.room {
		s.turn = len(s.menus)
	}
}

// open works on the first layer, and reports whether it is complete. Each set takes
// the least regret among its subsets, a bit at a time.
func (s *sharing) open(m menu, layer []cost) bool {
	if s.cursor == 0 {
		for _, b := range s.bundles[m.first:m.end] {
			layer[b.set] = min(s.room, b.regret-m.least)
		}
		s.nodes += (m.end - m.first) / 2
	}
	bit := 1 << s.cursor
	for set := bit; set < len(layer); set = (set + 1) | bit {
		if less := layer[set^bit]; less < layer[set] {
			layer[set] = less
		}
	}
	s.nodes += len(layer) / 5
	s.cursor++
	return 2*bit >= len(layer)
}

// add works on a later layer, and reports whether it is complete.
func (s *sharing) add(m menu, layer []cost) bool {
	bundles, before := s.bundles[m.first:m.end], s.layer(s.turn-1)
	for stop := s.nodes + stride; s.cursor < len(bundles) && s.nodes < stop; s.cursor++ {
		b := bundles[s.cursor]
		s.nodes += 2
		if regret, others := b.regret-m.least, s.all&^b.set; before[others]+regret < s.room {
			s.nodes += addBundle(layer, before, b.set, others, regret) / 5
		}
	}
	return s.cursor == len(bundles)
}

// addBundle tries a bundle with each subset of the others, and returns how many those are.
func addBundle(layer, before []cost, set, others uint32, regret cost) (tried int) {
	for rest := others; ; rest = (rest - 1) & others {
		if sum := before[rest] + regret; sum < layer[rest|set] {
			layer[rest|set] = sum
		}
		if tried++; rest == 0 {
			return tried
		}
	}
}

// finish picks each defender's bundle, from the last turn back to the first.
func (s *sharing) finish() {
	free, total := s.all, cost(0)
	for turn := s.turn; turn >= 0; turn-- {
		d := s.turns[turn]
		m, best := s.menus[d], s.room
		for _, b := range s.bundles[m.first:m.end] {
			if b.set&^free != 0 {
				continue
			}
			regret := b.regret - m.least
			if turn > 0 {
				regret += s.layer(turn - 1)[free^b.set]
			}
			if regret < best {
				best, s.chosen[d] = regret, b
			}
		}
		if s.nodes += 2 + (m.end-m.first)/2; best == s.room {
			total = impossible
			break
		}
		free, total = free^s.chosen[d].set, total+s.chosen[d].regret
	}
	s.turn, s.regret = len(s.menus), total
}
