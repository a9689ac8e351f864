package polytopia

// Skip is an attacker that could not strike when its turn in the order came.
type Skip struct {
	Attacker int
	Refusal  Refusal
}

// Playthrough is a field on which actions have been played.
type Playthrough struct {
	After   Field
	Events  []Event
	Skipped []Skip
	// SecondAttackUnused lists the attackers with a double attack that struck once.
	SecondAttackUnused []int
}

// Begin returns a playthrough in which nothing has happened yet.
func (f Field) Begin() Playthrough { return Playthrough{After: f.clone().Settled()} }

// PlayInOrder lets each ready attacker in turn strike the first standing defender
// that it can. One with Persist goes on while it kills; any other strikes once.
// Those told to explode later do so after all the rest.
func (f Field) PlayInOrder() Playthrough {
	p := f.Begin()
	for actor, c := range f.Attackers {
		if c.Ready() || c.Standing() && c.Idle() {
			p.takeTurn(actor)
		}
	}
	for actor, c := range f.Attackers {
		if c.Style == ExplodeLater {
			p.explodeAfterAttack(actor)
		}
	}
	return p
}

func (p *Playthrough) takeTurn(actor int) {
	for p.strikeFirstStanding(actor) {
		c := p.After.Attackers[actor]
		switch {
		case !c.Ready():
		case c.Has(Persist):
			continue
		case c.Has(DoubleAttack):
			p.SecondAttackUnused = append(p.SecondAttackUnused, actor)
		case c.Style == ExplodeAtOnce:
			p.explodeAfterAttack(actor)
		}
		return
	}
}

func (p *Playthrough) strikeFirstStanding(actor int) bool {
	c, refusal := p.After.Attackers[actor], NotRefused
	blow, _ := c.UsualStrike().Blow()
	for target := range p.After.Defenders {
		if !p.After.Defenders[target].Standing() {
			continue
		}
		a := Action{blow.Action(), actor, target}
		if p.Try(a) {
			return true
		}
		if refusal == NotRefused {
			refusal = p.After.Refusal(a)
		}
		if !c.Can(blow) {
			break // the next target would be refused for the same reason
		}
	}
	if refusal != NotRefused && c.Idle() {
		p.Skipped = append(p.Skipped, Skip{actor, refusal})
	}
	return false
}

func (p *Playthrough) explodeAfterAttack(actor int) {
	if blast, legal := p.After.Blast(actor); legal {
		p.Try(blast)
	}
}

// Try makes an action if it is legal, and leaves no volley open. It changes After in place.
func (p *Playthrough) Try(a Action) bool {
	if !p.After.Allows(a) {
		return false
	}
	p.Events = append(p.Events, p.After.apply(a))
	p.After = p.After.Settled()
	return true
}

// UsualStrike returns how a card opens its turn, given its style.
func (c Card) UsualStrike() ActionKind {
	switch {
	case c.Style == ExplodeOnly:
		return ExplodeAction
	case c.Style != IndirectOnly:
		return c.UsualBlow().Action()
	case c.Has(Stomp):
		return StompAction
	case c.Has(Tentacles):
		return TentacleAction
	}
	return SplashAction
}

// Threshold answers a "?" for the card at a place, with the field played in order.
// For an attacker it is the least HP at which every defender falls; for a defender,
// the most HP at which that one falls. It returns 0 if there is none.
func (f Field) Threshold(p Place) int {
	for hp, does := range f.Trials(p) {
		if does {
			return hp
		}
	}
	return 0
}

// Standing counts the cards that a side has left.
func (f Field) Standing(side Side) int {
	count := 0
	for _, c := range f.Cards(side) {
		if c.Standing() {
			count++
		}
	}
	return count
}

// Bulk counts the copies of the first attacker that it takes to remove the first
// defender, played in order. It returns 0 if no number would do.
func (f Field) Bulk() int {
	attacker := f.Attackers[0]
	duel := Field{Rules: f.Rules, Defenders: f.Defenders[:1], RangedRetaliation: f.RangedRetaliation}
	// No unit outlasts more hits than it has HP, plus one that only poisons and one that only freezes.
	for range f.Defenders[0].HP + 2 {
		duel.Attackers = append(duel.Attackers, attacker)
		if duel.PlayInOrder().After.Standing(Defenders) == 0 {
			return len(duel.Attackers)
		}
	}
	return 0
}
