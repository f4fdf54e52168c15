extension String {
    /// The string as one word of a POSIX shell, in single quotes if it needs them.
    package var quotedForShell: String {
        let isPlain: Bool =
            !isEmpty && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "@%+=:,./-_".contains($0)) }
        return isPlain ? self : "'" + replacing("'", with: #"'\''"#) + "'"
    }
}
