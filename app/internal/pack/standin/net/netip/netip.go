// Package netip stands in for net/netip, which net/url needs for a host such as [::1].
// go-app parses only the plain address that the boot script shows it.
package netip

import "errors"

type Addr struct{}

func (Addr) Is4() bool { return false }

func ParseAddr(string) (Addr, error) {
	return Addr{}, errors.New("net/netip is left out of the page")
}
