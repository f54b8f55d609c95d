; Imports

(call
  !receiver
  method: (identifier) @_require (#any-of? @_require "require" "require_relative" "load" "autoload")
  arguments: (argument_list (string . (string_content) @source .))) @import.file

; Definitions

(module name: [(constant) @name (scope_resolution scope: (_)? @owner name: (_) @name)] body: (_)? @body) @definition.module
(class name: [(constant) @name (scope_resolution scope: (_)? @owner name: (_) @name)] body: (_)? @body) @definition.class
(assignment
  left: (constant) @name
  right: (call receiver: (_) @_maker (#any-of? @_maker "Struct" "Class" "Data") block: (_)? @body)) @definition.class

(method name: (_) @name (#eq? @name "initialize")) @definition.constructor
(method name: (_) @name body: (_)? @body) @definition.method
(singleton_method name: (_) @name body: (_)? @body) @definition.method
(method name: (_) @name "end" @body !body) @more
(alias name: (_) @name) @definition.method
(call
  !receiver
  method: (identifier) @_define (#any-of? @_define "define_method" "alias_method")
  arguments: (argument_list . (simple_symbol) @name)
  block: (_)? @body) @definition.method
(call
  !receiver
  method: (identifier) @_attribute (#any-of? @_attribute "attr" "attr_reader" "attr_writer" "attr_accessor")
  arguments: (argument_list (simple_symbol) @name @definition.property) @wrapper) @wrapper
(call !receiver arguments: (argument_list . [(method) (singleton_method)] .) @wrapper) @wrapper
(assignment left: (constant) @name right: (_) @value) @definition.constant

(superclass (_) @extends)
(call
  !receiver
  method: (identifier) @_mix (#any-of? @_mix "include" "prepend" "extend")
  arguments: (argument_list [(constant) (scope_resolution)] @extends))
(call
  !receiver
  method: (identifier) @_raise (#any-of? @_raise "raise" "fail")
  arguments: (argument_list . [(constant) @throws (scope_resolution) @throws (call receiver: (constant) @throws)]))

; Variables

(method_parameters (identifier) @name @parameter)
(block_parameters (identifier) @name @parameter)
(lambda_parameters (identifier) @name @parameter)
[(optional_parameter name: (_) @name) (keyword_parameter name: (_) @name) (block_parameter name: (_) @name)] @parameter @optional
[(splat_parameter name: (_)? @name) (hash_splat_parameter name: (_)? @name)] @parameter @rest
[(block parameters: (_)) (do_block parameters: (_)) (lambda)] @lambda

[(assignment left: (identifier) @name right: (_) @value) (operator_assignment left: (identifier) @name)] @local
[(left_assignment_list (identifier) @name @local) (exception_variable (identifier) @name @local)]

; Expressions

(call receiver: (_) @type method: (identifier) @_new (#eq? @_new "new") arguments: (_)? @arguments) @new
(call receiver: (_)? @receiver method: [(identifier) (constant)] @name arguments: (_)? @arguments) @call
; A name alone on its line is a call, unless a variable has that name.
(body_statement (identifier) @name @call)
(scope_resolution scope: (_) @receiver name: (_) @name) @member

[(identifier) (constant)] @use
[(string) (integer) (array) (hash) (simple_symbol) (regex)] @literal
(self) @this
(super) @super
