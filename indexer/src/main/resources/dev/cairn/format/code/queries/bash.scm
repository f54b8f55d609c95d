; Imports. Of "$DIR/lib.sh", what follows the variable is the source.

(command
  name: (_) @_source (#any-of? @_source "source" ".")
  . [(word) @source (raw_string) @source (string (string_content) @source .) (concatenation (word) @source .)]) @import.file

; Definitions. A variable in capitals that the script itself sets is a setting worth finding.

(function_definition name: (_) @name body: (_) @body) @definition.function
(program (declaration_command "readonly" (variable_assignment name: (variable_name) @name) @definition.constant) @wrapper)
(program (declaration_command (variable_assignment name: (variable_name) @name) @definition.variable) @wrapper)
(program (variable_assignment name: (variable_name) @name (#match? @name "^[A-Z][A-Z0-9_]+$")) @definition.variable)

; Variables

(declaration_command "local" [(variable_name) @name (variable_assignment name: (variable_name) @name)] @local)
(for_statement variable: (_) @name @local)

; Commands

(command name: (command_name (word) @name)) @call
(command name: (_) @_trap (#eq? @_trap "trap") . (word) @name @call)

[(simple_expansion (variable_name) @use) (expansion (variable_name) @use)]
