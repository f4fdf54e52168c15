@_spi(PluginMessage) import SwiftCompilerPluginMessageHandling
import SwiftSyntaxMacros

/// The program that the compiler runs to expand the macros that `SwiftUI` declares.
///
/// The toolchain has no `SwiftCompilerPlugin` module, so this starts the message listener that `CompilerPlugin` wraps.
@main
struct MacroPlugin: PluginProvider {
    static func main() throws {
        try CompilerPluginMessageListener(connection: StandardIOMessageConnection(), provider: MacroPlugin()).main()
    }

    func resolveMacro(moduleName: String, typeName: String) throws -> any Macro.Type {
        let macros: [any Macro.Type] = [AnimatableMacro.self, EntryMacro.self, MarkerMacro.self]
        guard let macro: any Macro.Type = macros.first(where: { "\($0)" == typeName }) else {
            throw MacroExpansionErrorMessage("\(moduleName) has no macro named \(typeName)")
        }
        return macro
    }
}
