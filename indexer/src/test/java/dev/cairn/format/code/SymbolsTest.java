package dev.cairn.format.code;

import static dev.cairn.format.code.Snippets.check;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SymbolsTest {
    @Test
    void java() {
        check("Cart.java", """
            package shop;
            class [[class:Cart]] {
                // void clear() {}
                static final int [[constant:Cart.MOST]] = 9;
                int [[field:Cart.count]], [[field:Cart.weight]];
                [[constructor:Cart.Cart]]() { int local = 1; }
                Runnable [[method:Cart.task]]() {
                    return new Runnable() { public void [[method:Cart.task.run]]() { sum("😀"); } };
                }
                enum [[enum:Cart.State]] { [[constant:Cart.State.OPEN]] { void [[method:Cart.State.OPEN.go]]() {} }, [[constant:Cart.State.PAID]] }
                record [[class:Cart.Line]](int [[field:Cart.Line.amount]]) { [[constructor:Cart.Line.Line]] {} }
                @interface [[interface:Cart.Audited]] { String [[method:Cart.Audited.by]](); }
            }
            """);
    }

    @Test
    void typescript() {
        check("cart.ts", """
            import { x } from './x';
            export const [[constant:schema]] = build({ strict: true });
            export const [[function:total]] = async (a: number) => {
              const local = 1;
              function [[function:total.inner]]() {}
            };
            export interface [[interface:Store]] { [[property:Store.size]]: number; [[method:Store.find]](id: string): Cart }
            type [[type:Id]] = string | number;
            enum [[enum:State]] { [[constant:State.Open]], [[constant:State.Paid]] = 2 }
            export abstract class [[class:Cart]] {
              private [[field:Cart.items]]: string[] = [];
              [[method:Cart.onClick]] = () => {};
              [[constructor:Cart.constructor]](private [[field:Cart.store]]: Store) {}
              get [[property:Cart.size]]() { return 0; }
              abstract [[method:Cart.pay]](): void;
            }
            namespace [[module:Util]] { export function [[function:Util.pad]]() {} }
            """);
    }

    @Test
    void tsxIsTypescript() {
        check("App.TSX", """
            export const [[function:App]]: FC<Props> = ({ name }) => <div>{name}</div>;
            export default function [[function:Page]]() { return <App name="a" />; }
            """);
        assertThat(Snippets.extract("App.tsx", "").language()).isEqualTo("typescript");
    }

    @Test
    void javascriptFunctionsAssignedToPropertiesPrototypesAndExports() {
        check("response.js", """
            var http = require('http');
            var [[variable:res]] = Object.create(http.ServerResponse.prototype);
            res.[[method:res.send]] = function send(body) {};
            res.[[method:res.set]] =
            res.[[method:res.header]] = function header(field) {};
            function [[function:Layer]]() { this.[[method:Layer.reset]] = function () {}; }
            Layer.prototype.[[method:Layer.handle_request]] = function handle(req) {};
            exports.[[function:compile]] = () => {};
            module.exports.[[variable:etag]] = createGenerator({ weak: false });
            const [[constant:api]] = { [[method:api.get]]() {}, [[method:api.put]]: () => {}, size: 1 };
            const [[class:Shape]] = class { [[method:Shape.#area]]() {} };
            module.exports = function [[function:query]]() {};
            """);
    }

    @Test
    void python() {
        check("cart.py", """
            import os
            [[constant:MOST_ITEMS]] = 9
            [[variable:logger]] = make()
            logger = wrap(logger)
            class [[class:Cart]](Base):
                [[field:Cart.owner]]: str
                def [[constructor:Cart.__init__]](self):
                    self.[[field:Cart.items]] = []
                @property
                def [[property:Cart.size]](self): ...
                async def [[method:Cart.pay]](self):
                    local = 1
                    def [[function:Cart.pay.retry]](): pass
            """);
    }

    @Test
    void csharp() {
        check("Cart.cs", """
            namespace Shop.Core {
                public class [[class:Cart]] : Base {
                    const int [[constant:Cart.Most]] = 9;
                    private int [[field:Cart._count]];
                    public string [[property:Cart.Name]] { get; set; }
                    public [[constructor:Cart.Cart]](IStore store) {}
                    public int [[method:Cart.Total]]() { int [[function:Cart.Total.Add]](int a) => a; var local = 1; return local; }
                }
                interface [[interface:IStore]] { void [[method:IStore.Save]](); }
                struct [[struct:Point]] {}
                enum [[enum:State]] { [[constant:State.Open]] }
                record [[class:Line]](int [[field:Line.Amount]]);
            }
            """);
    }

    @Test
    void go() {
        check("cart.go", """
            package shop
            const (
                [[constant:Open]] = iota
                [[constant:Paid]]
            )
            var [[variable:ErrEmpty]] = errors.New("empty")
            type [[struct:Cart]][T any] struct {
                Base
                [[field:Cart.items]] []T
            }
            type [[interface:Store]] interface { [[method:Store.Save]](c *Cart) error }
            type [[type:ID]] string
            func (c *Cart[T]) [[method:Cart.Total]]() int { local := 1; return local }
            func [[function:New]]() *Cart { return nil }
            """);
    }

    @Test
    void aNameWithoutExtensionIsNoLanguage() {
        assertThat(Snippets.FORMAT.reads("bin/go")).isFalse();
    }
}
