// Package regexp stands in for regexp, which only go-app's RouteWithRegexp uses.
package regexp

const absent = "regexp is left out of the page"

type Regexp struct{}

func MustCompile(string) *Regexp        { panic(absent) }
func (*Regexp) MatchString(string) bool { panic(absent) }
