// Prints the references of a Go module as go/types resolves them, in the rows of reference_scores.py.
//
// A target is a package's constant, variable or function, a named type, or a named type's field or method.
//
// Usage: go run . ROOT
package main

import (
	"bufio"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/packages"
)

type oracle struct {
	files *token.FileSet
	// The project's files, and their paths from the root.
	sources map[string]string
	// By position, because a package is checked twice: with and without its tests.
	members map[token.Position]bool
	out     *bufio.Writer
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run . ROOT")
	}
	root, err := filepath.Abs(os.Args[1])
	check(err)
	o := oracle{token.NewFileSet(), sourcesUnder(root), map[token.Position]bool{}, bufio.NewWriter(os.Stdout)}
	config := packages.Config{Mode: packages.LoadAllSyntax, Dir: root, Tests: true, Fset: o.files}
	loaded, err := packages.Load(&config, "./...")
	check(err)
	packages.PrintErrors(loaded)

	checked := map[string]bool{}
	for _, pkg := range loaded {
		for _, file := range pkg.Syntax {
			o.noteMembers(file)
		}
	}
	for _, pkg := range loaded {
		for _, file := range pkg.Syntax {
			if name := o.position(file.Pos()).Filename; o.sources[name] != "" && !checked[name] {
				checked[name] = true
				o.printReferences(file, pkg.TypesInfo)
			}
		}
	}
	// What is built for another platform, or in another module, is untyped.
	for name := range o.sources {
		if !checked[name] {
			if file, _ := parser.ParseFile(o.files, name, nil, 0); file != nil {
				o.printReferences(file, &types.Info{})
			}
		}
	}
	check(o.out.Flush())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func sourcesUnder(root string) map[string]string {
	sources := map[string]string{}
	check(fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == "vendor" {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".go") {
			sources[filepath.Join(root, path)] = path
		}
		return err
	}))
	return sources
}

// position ignores //line directives.
func (o oracle) position(at token.Pos) token.Position {
	return o.files.PositionFor(at, false)
}

func (o oracle) place(at token.Pos) string {
	position := o.position(at)
	return fmt.Sprintf("%s\t%d", o.sources[position.Filename], position.Line)
}

func (o oracle) noteMembers(file *ast.File) {
	for node := range ast.Preorder(file) {
		spec, named := node.(*ast.TypeSpec)
		if !named {
			continue
		}
		var members []*ast.Field
		switch body := spec.Type.(type) {
		case *ast.StructType:
			members = body.Fields.List
		case *ast.InterfaceType:
			members = body.Methods.List
		}
		for _, member := range members {
			for _, name := range member.Names {
				o.members[o.position(name.Pos())] = true
			}
			if member.Names == nil {
				// An embedded field stands where its type is named.
				for part := range ast.Preorder(member.Type) {
					o.members[o.position(part.Pos())] = true
				}
			}
		}
	}
}

func (o oracle) isTarget(object types.Object) bool {
	switch object := object.(type) {
	case *types.TypeName:
		_, parameter := object.Type().(*types.TypeParam)
		return !parameter
	case *types.Func:
		if receiver := object.Signature().Recv(); receiver == nil || !types.IsInterface(receiver.Type()) {
			return true
		}
	}
	return object.Parent() == object.Pkg().Scope() || o.members[o.position(object.Pos())]
}

func (o oracle) printReferences(file *ast.File, info *types.Info) {
	for node := range ast.Preorder(file) {
		name, isName := node.(*ast.Ident)
		if !isName {
			continue
		}
		object := info.Uses[name]
		if object == nil {
			if _, declares := info.Defs[name]; !declares {
				fmt.Fprintf(o.out, "%s\t\t\t%s\n", o.place(name.Pos()), name.Name)
			}
		} else if o.sources[o.position(object.Pos()).Filename] != "" {
			role := "\tother"
			if o.isTarget(object) {
				role = ""
			}
			fmt.Fprintf(o.out, "%s\t%s\t%s%s\n", o.place(name.Pos()), o.place(object.Pos()), object.Name(), role)
		}
	}
}
