| Runs on the emulated Amiga. It copies files with dos.library, and lists icons' tooltypes with icon.library.
| jobs.s has the work: for each job a letter (F or I), a path to read and a path to write. A zero ends it.

        .equ    OpenLibrary, -552
        .equ    Open, -30
        .equ    Close, -36
        .equ    Read, -42
        .equ    Write, -48
        .equ    GetDiskObject, -78
        .equ    MODE_OLDFILE, 1005
        .equ    MODE_NEWFILE, 1006
        .equ    do_Type, 48
        .equ    do_ToolTypes, 54
        .equ    BUFFER, 8192

start:  movem.l d2-d7/a2-a6,-(sp)
        move.l  4.w,a6
        lea     icon(pc),a1
        moveq   #0,d0
        jsr     OpenLibrary(a6)
        move.l  d0,a5                   | a5: icon.library
        lea     dos(pc),a1
        moveq   #0,d0
        jsr     OpenLibrary(a6)
        move.l  d0,a6                   | a6: dos.library
        lea     jobs(pc),a4

job:    move.b  (a4)+,d7                | d7: the job's letter
        beq     end
        move.l  a4,a3                   | a3: the path to read
1:      tst.b   (a4)+
        bne     1b
        move.l  a4,d1
2:      tst.b   (a4)+
        bne     2b
        move.l  #MODE_NEWFILE,d2
        jsr     Open(a6)
        move.l  d0,d6                   | d6: the file to write
        cmp.b   #'I',d7
        beq     list

        move.l  a3,d1
        move.l  #MODE_OLDFILE,d2
        jsr     Open(a6)
        move.l  d0,d5
        beq     done
copy:   move.l  d5,d1
        lea     buffer(pc),a0
        move.l  a0,d2
        move.l  #BUFFER,d3
        jsr     Read(a6)
        move.l  d0,d3
        ble     1f
        bsr     put
        bra     copy
1:      move.l  d5,d1
        jsr     Close(a6)
        bra     done

| The icon's kind as a byte, then each tooltype with its closing zero.
list:   move.l  a3,a0
        exg     a5,a6
        jsr     GetDiskObject(a6)
        exg     a5,a6
        move.l  d0,a2
        tst.l   d0
        beq     done
        lea     do_Type(a2),a0
        move.l  a0,d2
        moveq   #1,d3
        bsr     put
        move.l  do_ToolTypes(a2),d0
        beq     done
        move.l  d0,a2
next:   move.l  (a2)+,d2
        beq     done
        move.l  d2,a0
1:      tst.b   (a0)+
        bne     1b
        move.l  a0,d3
        sub.l   d2,d3
        bsr     put
        bra     next

done:   move.l  d6,d1
        jsr     Close(a6)
        bra     job

end:    movem.l (sp)+,d2-d7/a2-a6
        moveq   #0,d0
        rts

| Writes d3 bytes from d2.
put:    move.l  d6,d1
        jmp     Write(a6)

dos:    .asciz  "dos.library"
icon:   .asciz  "icon.library"
jobs:   .include "jobs.s"
        .byte   0
        .balign 4
buffer: .space  BUFFER
