package enum

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

func TestName(t *testing.T) {
	for value, want := range map[int]string{-1: "-1", 0: "a", 1: "b", 2: "2"} {
		if got := Name(value, "a", "b"); got != want {
			t.Errorf("Name(%d) = %q, want %q", value, got, want)
		}
	}
}

func TestEveryEnumHasANameForEachConstant(t *testing.T) {
	constants, names := map[string]int{}, map[string]int{} // by folder and type
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		for _, declaration := range file.Decls {
			if enum, count := countConstants(declaration); count > 0 {
				constants[filepath.Dir(path)+" "+enum] = count
			} else if enum, count := countNames(declaration); count > 0 {
				names[filepath.Dir(path)+" "+enum] = count
			}
		}
		return err
	})
	if err != nil || len(constants) == 0 {
		t.Fatalf("no enum was found (error: %v)", err)
	}
	for enum, count := range constants {
		if names[enum] != count && !strings.HasSuffix(enum, " Rules") { // whose names are in its rows
			t.Errorf("%s has %d constants, but its String has %d names", enum, count, names[enum])
		}
	}
}

// countConstants counts the exported constants of a block that starts "Name Type = iota".
func countConstants(declaration ast.Decl) (enum string, count int) {
	block, isBlock := declaration.(*ast.GenDecl)
	if !isBlock || block.Tok != token.CONST {
		return "", 0
	}
	first := block.Specs[0].(*ast.ValueSpec)
	kind, isTyped := first.Type.(*ast.Ident)
	if value, _ := first.Values[0].(*ast.Ident); !isTyped || value == nil || value.Name != "iota" {
		return "", 0
	}
	for _, spec := range block.Specs {
		if spec.(*ast.ValueSpec).Names[0].IsExported() {
			count++
		}
	}
	return kind.Name, count
}

// countNames counts the literals in a String method.
func countNames(declaration ast.Decl) (enum string, count int) {
	method, isFunc := declaration.(*ast.FuncDecl)
	if !isFunc || method.Recv == nil || method.Name.Name != "String" {
		return "", 0
	}
	for node := range ast.Preorder(method.Body) {
		if _, isLiteral := node.(*ast.BasicLit); isLiteral {
			count++
		}
	}
	receiver, _ := method.Recv.List[0].Type.(*ast.Ident)
	return receiver.String(), count
}
