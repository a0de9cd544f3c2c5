var y,Je,vo,$,Te,ae,Ze,re,et,Ee,Ne,wo,Y=Symbol.for("pv"),le={},ce=[],ko=/^m(i|n|o|s|text|space)$/,tt=Array.isArray,ot=ce.slice,j=Object.assign;function W(t){t&&t.parentNode&&t.remove()}function ne(t,e,o,r,s){var n={type:t,props:e,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Y,__v:s||++Je,__i:-1,__u:0};return!s&&y.vnode&&y.vnode(n),n}function T(t){return t.children}function se(t,e){this.props=t,this.context=e,this.__g=0}function q(t,e){if(e!=null){for(var o;e<t.__k.length;e++)if((o=t.__k[e])&&o.__e)return o.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&q(t.__,t.__i+1)}function Xe(t){(8&t.__g||(t.__g|=8,$.push(t),ae++))&&Te==y.debounceRendering||((Te=y.debounceRendering)||queueMicrotask)(rt)}function rt(){try{for(var t,e,o,r,s,n,i,l=1;$.length;)if(y.__k&&y.__k(),$.length>l&&$.sort(Ze),t=$.shift(),l=$.length,t&&8&t.__g&&(s=t.__P)&&(r=(e=t.__v).__e,n=[],i=[],(o=j({constructor:Y},e)).__v=e.__v+1,y.vnode&&y.vnode(o),Re(s,o,e,t.__n,s.namespaceURI,32&e.__u?[r]:null,n,r||q(e),32&e.__u,i),o.__v=e.__v,o.__.__k[o.__i]=o,at(n,o,i),e.__=e.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(p){return p&&(o.__e=p.__e)})}finally{(ae=$.length)&&(Te||queueMicrotask)(rt)}}function nt(t,e,o,r,s,n,i,l,p,d,u){var f,g,c,b,h,_,m,x=r.__k||ce;for(tt(e)||(e=[e]),p=Co(o,e,x,p,_=e.length),f=0;f<_;f++)(c=o.__k[f])!=null&&(g=~c.__i&&x[c.__i]||le,c.__i=f,m=Re(t,c,g,s,n,i,l,p,d,u),b=c.__e,(g.ref!=c.ref||8&g.__u)&&(g.ref&&Pe(g.ref,null,c,g),c.ref&&u.push(c.ref,c.__c||b,c)),h=h||b,!(4&c.__u)||c.__v&&p&&p==g.__e&&typeof c.type=="function"?typeof c.type=="function"&&m!==void 0?p=m:b&&(p=b.nextSibling):p=st(c,p,t,!g.__v),g.__&&(g.__=g.__e=null),c.__u&=-21);return o.__e=h,p}function Co(t,e,o,r,s){var n,i,l,p,d,u,f,g,c,b=o.length,h=b,_=0,m=0,x=t.__k=Array(s);for(n=0;n<s;n++)(i=e[n])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=x[n]=ne(null,i):tt(i)?i=x[n]=ne(T,{children:i}):i.constructor===Y&&i.__b?i=x[n]=ne(i.type,i.props,i.key,i.ref,i.__v):x[n]=i,p=n+_,i.__=t,i.__b=t.__b+1,l=null,~(d=i.__i=So(i,o,p,h))&&(h--,(l=o[d])&&(l.__u|=2)),l&&l.__v?(i.__u|=16,d==p-1?_--:d==p+1?_++:d!=p&&(d>p?_--:_++,m=1)):(~d||(s>b?_--:s<b&&_++),typeof i.type!="function"&&(i.__u|=4))):x[n]=null;if(m){for(u=[],f=[],n=0;n<s;n++)if((i=x[n])&&16&i.__u){for(_=0,g=u.length;_<g;)u[c=_+g>>1]<i.__i?_=c+1:g=c;u[_]=i.__i,f[n]=_+1}for(_=u.length;n--;)f[n]&&(f[n]==_?_--:x[n].__u|=4)}if(h)for(n=0;n<b;n++)!(l=o[n])||2&l.__u||(l.__e==r&&(r=q(l)),Me(l,l));return r}function st(t,e,o,r){var s,n,i,l,p;if(typeof t.type=="function"){if(t.props.__P)return e;if(s=t.__k)for(n=0;n<s.length;n++)(i=s[n])&&(i.__=t,e=st(i,e,o,!1));return e}for(e&&!e.parentNode&&(e=q(t))&&!e.parentNode&&(e=null),l=t.__e,p=e;p&&p.nodeType==8;)p=p.nextSibling;for(l!=p&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,e):o.insertBefore(l,e||null)),e=l;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function So(t,e,o,r){var s,n=t.key,i=t.type,l=e[o],p=l&&!(2&l.__u);if(l===null&&n==null||p&&n==l.key&&i==l.type)return o;if(r>(p?1:0)){for(s=o-1;s>=0;s--)if((l=e[s])&&!(2&l.__u)&&n==l.key&&i==l.type)return s;for(s=o+1;s<e.length;s++)if((l=e[s])&&!(2&l.__u)&&n==l.key&&i==l.type)return s}return-1}function Ye(t,e,o){o==null&&(o=""),e[0]=="-"?t.setProperty(e,o):t[e]=o}function oe(t,e,o,r,s){var n,i;if(e=="style")if(typeof o=="string")t.style.cssText=o;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)o&&e in o||Ye(t.style,e);if(o)for(e in o)r&&o[e]===r[e]||Ye(t.style,e,o[e])}else if(e[0]=="o"&&e[1]=="n")typeof o!="function"&&(o=null),(t.__e||(t.__e={}))[e]=o,o&&typeof r=="function"||(i=Ne[e]||(Ne[e]=To(e)),(t.__a||(t.__a={}))[e]=Ee,n=e!=(e=e.replace(et,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),o?t.addEventListener(e,i,n):t.removeEventListener(e,i,n));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&o==1?"":o)}}function To(t){return function(e){var o=this.__e;if(o){if(o=o[t],e[re]==null)e[re]=Ee++;else if(e[re]<this.__a[t])return;return o(y.event?y.event(e):e)}}}function Re(t,e,o,r,s,n,i,l,p,d){var u,f,g,c,b,h,_,m,x,C,v,Se,qe,Ge,V,Ke,U,z,L=e.type;if(e.constructor!==Y)return null;128&o.__u&&(p=32&o.__u,u=o.__c.__z)&&(e.__u|=p,f=n=[],u.nodeType==8?l=ie(u,n):n.push(u),l=n[0]||l),(u=y.__b)&&u(e);e:if(typeof L=="function"){g=i.length;try{if(m=e.props,x=(u=L.prototype)&&u.render,C=(u=L.contextType)&&r[u.__c],v=u?C?C.props.value:u.__:r,(c=o.__c)?(e.__c=c,2&c.__g&&(c.__g|=1)):(x?e.__c=c=new L(m,v):(e.__c=c=new se(m,v),c.constructor=L,c.render=Eo),C&&C.sub(c),c.state||(c.state={}),c.__n=r,c.__g|=8,c.__h=[],c.__k=[]),x&&(c.__s||(c.__s=c.state),L.getDerivedStateFromProps&&(c.__s==c.state&&(c.__s=j({},c.__s)),j(c.__s,L.getDerivedStateFromProps(m,c.__s)))),b=c.props,h=c.state,c.__v=e,o.__c){if(m!==b&&x&&!L.getDerivedStateFromProps&&c.componentWillReceiveProps&&c.componentWillReceiveProps(m,v),e.__v==o.__v&&!(8&c.__g)||!(4&c.__g)&&c.shouldComponentUpdate&&c.shouldComponentUpdate(m,c.__s,v)===!1){e.__v!=o.__v&&(c.props=m,c.state=c.__s,c.__g&=-9),e.__e=o.__e,e.__k=o.__k,e.__k.some(function(R){R&&(R.__=e)}),ce.push.apply(c.__h,c.__k),c.__k=[],c.__h.length&&i.push(c),l=q(o);break e}c.componentWillUpdate&&c.componentWillUpdate(m,c.__s,v),x&&c.componentDidUpdate&&c.__h.push(function(){c.componentDidUpdate(b,h,_)})}else x&&!L.getDerivedStateFromProps&&c.componentWillMount&&c.componentWillMount(),x&&c.componentDidMount&&c.__h.push(c.componentDidMount);c.context=v,c.props=m,c.__P=t,c.__g&=-5,Se=y.__r,qe=x?1:25;do c.__g&=-9,Se&&Se(e),u=c.render(c.props,c.state=c.__s,c.context);while(8&c.__g&&--qe);x&&(ce.push.apply(c.__h,c.__k),c.__k=[]),c.state=c.__s,c.getChildContext&&(r=j({},r,c.getChildContext())),x&&o.__c&&c.getSnapshotBeforeUpdate&&(_=c.getSnapshotBeforeUpdate(b,h)),Ge=u&&u.type===T&&u.key==null?u.props.children:u,m.__P&&(u=l,s=(t=m.__P).namespaceURI,p=n=null,o.props&&o.props.__P!=t&&(o.__k.some(function(R){R&&Me(R,R)}),o.__k=null),l=o.__k&&q(o,0)),l=nt(t,Ge,e,o,r,s,n,i,l,p,d),m.__P&&(e.__e=null,l=u),e.__u&=-161,f&&f.some(W),c.__h.length&&i.push(c),1&c.__g&&(c.__g&=-4)}catch(R){if(i.length=g,e.__v=null,p||n)if(R&&R.then){if(e.__u|=128|p,n){for(~(U=n.indexOf(l||void 0))||(U=n.length);(z=n[U-1])&&z.nodeType==8;)U--;for(;U<n.length;U++)if(z=n[U])if(n[U]=null,V){if(z==Ke)break}else{if(z.nodeType!=8)break;z.data.startsWith("$s")&&(Ke=ie(V=z))}}if(!V){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;V=l}(u=ie(V=e.__c.__z||(e.__c.__z=V)))?(e.__e=V,l=u):e.__e=l,l=l&&l.nextSibling}else n&&n.some(W);else e.__e=o.__e;e.__k||(e.__k=o.__k||[]),e.__k.some(function(Qe){Qe&&(Qe.__=e)}),R&&R.then||it(e),(u=o.__c)&&u.__v!=e&&((e.__c=u).__v=e),y.__e(R,e,o)}}else l=e.__e=No(o.__e,e,o,r,s,n,i,p,d,t);return(u=y.diffed)&&u(e),l}function ie(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var o=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))o++;else if(t.data.startsWith("/$s")&&!--o)return t}e&&e.push(t)}}function it(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(it))}function at(t,e,o){for(var r=0;r<o.length;)Pe(o[r++],o[r++],o[r++]);y.__c&&y.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(n){n.call(s)})}catch(n){y.__e(n,s.__v)}})}function No(t,e,o,r,s,n,i,l,p,d){var u,f,g,c,b,h,_,m,x=o.props||le,C=e.props,v=e.type;if(v=="svg"?s="http://www.w3.org/2000/svg":v=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),n){for(u=0;u<n.length;u++)if((b=n[u])&&(v?b.localName==v:b.nodeType==3)){t=b,n[u]=null;break}}if(!t){if(m=d.ownerDocument||document,!v)return m.createTextNode(C);t=m.createElementNS(s,v,C.is?C:d),l&&(y.__m&&y.__m(e,n),l=!1),n=null}if(v){if(d=v=="template"&&t.content||t,n=v=="textarea"&&C.defaultValue!=null?null:n&&ot.call(d.childNodes),!l&&n)for(x={},u=0;u<t.attributes.length;u++)x[(b=t.attributes[u]).name]=b.value;for(u in x)b=x[u],u=="dangerouslySetInnerHTML"?g=b:u=="children"||u in C||u=="value"&&"defaultValue"in C||u=="checked"&&"defaultChecked"in C||oe(t,u,null,b,s);for(u in C)b=C[u],u=="children"?c=b:u=="dangerouslySetInnerHTML"?f=b:u=="value"?h=b:u=="checked"?_=b:l&&typeof b!="function"||x[u]===b||oe(t,u,b,x[u],s);f?(l||g&&(f.__html==g.__html||f.__html==t.innerHTML)||(t.innerHTML=f.__html),e.__k=[]):(g&&(t.textContent=""),(v=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&ko.test(v))&&(s="http://www.w3.org/1999/xhtml"),nt(d,c,e,o,r,s,n,i,n?n[0]:o.__k&&q(o,0),l,p),n&&n.some(W)),l&&v!="textarea"||(u="value",v=="progress"&&h==null?t.removeAttribute(u):h==null||h===t[u]&&(v!="progress"||h)||oe(t,u,h,x[u],s),u="checked",_!=null&&_!=t[u]&&oe(t,u,_,x[u],s))}else x===C||l&&t.data==C||(t.data=C);return t}function Pe(t,e,o,r){try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(s){y.__e(s,o)}}function Me(t,e,o){var r,s,n,i;if(y.unmount&&y.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||Pe(r,null,e,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){y.__e(l,e)}r.__P=r.__n=null}if(r=t.__k)for(i=0;i<r.length;i++)r[i]&&Me(r[i],e,typeof t.type!="function"||o&&!t.props.__P);o||((r=t.__c)&&(r=r.__z)&&(s=ie(r,n=[]))&&(r==t.__e&&n.some(W),W(s),W(r)),W(t.__e)),t.__e=t.__c=t.__=null}function Eo(t,e,o){return this.constructor(t,o)}function lt(t,e){var o,r,s,n;y.__&&y.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(o=t&&32&t.__u)?null:e.__k,e.__k=ne(T,{children:[t]}),s=[],n=[],Re(e,e.__k,r||le,le,e.namespaceURI,r?null:e.firstChild?ot.call(e.childNodes):null,s,r?r.__e:e.firstChild,o,n),at(s,e.__k,n),e.__k.props.children=null}y={__e:function(t,e,o,r){for(var s,n,i;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(n=s.constructor)&&n.getDerivedStateFromError)&&s.setState(n.getDerivedStateFromError(t)),s.componentDidCatch&&(s.componentDidCatch(t,r||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(l){t=l}}throw ae=0,t}},Je=0,vo=function(t){return t!=null&&t.constructor===Y},se.prototype.setState=function(t,e){var o=this.__s;o&&o!=this.state||(o=this.__s=j({},this.state)),typeof t=="function"&&(t=t(j({},o),this.props)),t&&(j(o,t),this.__v&&(e&&this.__k.push(e),Xe(this)))},se.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),Xe(this))},se.prototype.render=T,$=[],ae=0,Ze=function(t,e){return t.__v.__b-e.__v.__b},re=Symbol(),et=/(PointerCapture)$|Capture$/i,Ee=0,Ne={},wo=0;var _t,E,ct,Oe=Object.is,Z=0,gt=[],ue=[],S=y,ut=S.__r,pt=S.diffed,dt=S.__c,ft=S.unmount;function pe(t){var e=_t++;S.__h&&S.__h(E,e,Z||t),Z=0;var o=E.__H||(E.__H={__:[],__h:[]});return o.__[e]||(o.__[e]={})}function M(t){return Z=1,Ro(xt,t)}function Ro(t,e,o){var r,s=pe(2);return s.t=t,s.__c||(s.__=[o?o(e):xt(void 0,e),function(n){var i=(s.__N||s.__)[0],l=s.t(i,n);Oe(i,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=E,E.__f||(E.__f=!0,E.shouldComponentUpdate=(r=E.shouldComponentUpdate,function(n,i,l){var p=this.__H;if(!p)return!0;var d=!1,u=this.props!=n;if(p.__.some(function(g){g.__N&&(d=!0,Oe(g.__[0],g.__N[0])||(u=!0))}),r){var f=r.call(this,n,i,l);return d?f||u:f}return!d||u}))),s.__}function N(t,e){var o=pe(3);!S.__s&&Ae(o.__H,e)&&(o.__P=!0,o.__=t,o.u=e,E.__H.__h.push(o))}function de(t,e){var o=pe(4);!S.__s&&Ae(o.__H,e)&&(o.__P=!1,o.__=t,o.u=e,E.__h.push(o))}function H(t){return Z=5,F(function(){return{current:t}},[])}function F(t,e){var o=pe(7);return Ae(o.__H,e)&&(o.__=t(),o.__H=e),o.__}function Le(t,e){return Z=8,F(function(){return t},e)}function bt(t){for(var e,o=[],r=function(){try{J(e)}catch(s){t?S.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},o.push(e))}};e=ue.shift();)r();ue=o}function Po(){var t;do for(bt(1);t=gt.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(J),e.__h.some(Fe),e.__h=[]}catch(o){e.__h=[],S.__e(o,t.__v)}}while(ue.length)}S.__k=bt,S.__r=function(t){ut&&ut(t);var e=t.__c,o=e.__H;o&&(E==e?e.__h=[]:(o.__h.some(J),o.__h.some(Fe)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),E=e,_t=0},S.diffed=function(t){pt&&pt(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&ht(gt.push(e)),e.__H.__.some(function(o){o.u&&(o.__H=o.u)})),E=null},S.__c=function(t,e){e.some(function(o){try{o.__h.some(J),o.__h=o.__h.filter(function(r){return!r.__||Fe(r)})}catch(r){o.__h=[function(){throw r}]}}),dt&&dt(t,e)},S.unmount=function(t){ft&&ft(t);var e,o,r=t.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=t.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,ht(ue.push(s))}else J(s)}catch(n){e=n}}),r.__H=void 0,e&&S.__e(e,r.__v))};var mt=typeof requestAnimationFrame=="function";function Mo(t){var e=function(){clearTimeout(o),mt&&cancelAnimationFrame(r),setTimeout(t)},o=setTimeout(e,35),r=mt&&requestAnimationFrame(e)}function ht(t){t!=1&&ct==S.requestAnimationFrame||((ct=S.requestAnimationFrame)||Mo)(Po)}function J(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function Fe(t){t.__c=t.__()}function Ae(t,e){return!t||t.length!=e.length||e.some(function(o,r){return!Oe(o,t[r])})}function xt(t,e){return typeof e=="function"?e(t):e}var O=["forward","backward","recompute","communication"];var G=[...O,"total","self","calls","parameters"],$e="outside:",yt=Object.fromEntries(G.map(t=>[t,null]));function vt(t,e){let o=[],r=new Map;for(let s of t.modules){let n={key:s.path,kind:"module",label:s.name,path:s.path,className:s.class,figures:Oo(s,e,t.steps.length),reasons:s.reasons,children:[]};r.set(s.path,n),(r.get(s.parent)?.children??o).push(n)}return o}function wt(t,e){let o=(s,n,i,l=[])=>({key:$e+s,kind:"outside",label:n,path:n,className:null,figures:{...yt,total:i},reasons:{},children:l}),r=t.outside.map(s=>o(s.name,s.name,(s[`${e}_us`]??0)/t.steps.length)).filter(s=>s.figures.total);return o("","Outside modules",I(r).total??0,r)}function fe(t,e){return(t.total[`${e}_us`]??0)/t.steps.length}function I(t){let e={...yt};for(let o of G)e[o]=Ue(t.map(r=>r.figures[o]));return e}function me(t){let e=O.filter(r=>t.every(s=>s.reasons[r])),o=t.find(r=>!r.reasons.forward)??t[0];return Object.fromEntries(e.map(r=>[r,o?.reasons[r]]))}function K(t,e){for(let o of t)e(o)!==!1&&K(o.children,e)}function Q(t,e){for(let o of t){if(o.key===e)return[o];let r=Q(o.children,e);if(r.length)return[o,...r]}return[]}function Oo(t,e,o){let r=n=>n===null?null:n/o,s=n=>r(t[n][`${e}_us`]);return{forward:s("forward"),backward:s("backward"),recompute:s("recompute"),communication:s("communication"),total:Ue(O.map(s)),self:r(Ue(O.map(n=>t[n][`${e}_self_us`]))),calls:r(t.calls),parameters:t.parameters}}function Ue(t){let e=null;for(let o of t)o!==null&&(e=(e??0)+o);return e}var kt="",Ct={rows:new Map,subtrees:new Map};function he(t,e,o){let r=new Map(t.rows);for(let s of e)r.set(s.key,o);return{...t,rows:r}}function St(t,e,o){let[r,s]=[new Map(t.rows),new Map(t.subtrees)];return K([e],n=>{r.delete(n.key),s.delete(n.key)}),{rows:r,subtrees:s.set(e.key,o)}}function Tt(t){return{rows:new Map,subtrees:new Map([[kt,t]])}}function He(t){let e=r=>r.figures.total??0;if(!t.length)return[];let o=t.reduce((r,s)=>e(s)>e(r)?s:r);return[o.key,...e(o)?He(o.children):[]]}function Nt(t,e,o){let r=[],s=(n,i,l)=>n.forEach((p,d)=>{let u=e.subtrees.get(p.key)??l,f=e.rows.get(p.key)??u??o.has(p.key),g={node:p,level:(i?.level??0)+1,position:d+1,siblings:n.length,isOpen:f&&p.children.length>0,parent:i};r.push(g),g.isOpen&&s(p.children,g,u)});return s(t,void 0,e.subtrees.get(kt)),r}function _e({rows:t,subtrees:e}){let o=(r,s,n)=>[...r].map(([i,l])=>`${l?s:n}:${i.replace(/[%,]/g,encodeURIComponent)}`);return[...o(e,"O","C"),...o(t,"o","c")].join(",")}function ge(t){let[e,o]=[new Map,new Map];for(let r of t.split(",").filter(s=>/^[oc]:/i.test(s))){let s=r.slice(2).replace(/%25|%2C/g,decodeURIComponent);(/^[oc]/.test(r)?e:o).set(s,/^o/i.test(r))}return{rows:e,subtrees:o}}var Ie="p.modtime.";function De(t){let e=new URLSearchParams(t.replace(/^#/,"")),o=s=>e.get(Ie+s)??"",r=G.find(s=>s===o("sort"));return{recording:o("recording"),steps:o("steps"),clock:["host","device"].find(s=>s===o("clock"))??null,sort:r?{by:r,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",fold:o("fold")==="1",expansion:ge(o("open")),searchExpansion:ge(o("searchOpen")),classExpansion:ge(o("classOpen")),selected:o("selected")}}function Et(t,e){let o={recording:e.recording,steps:e.steps,clock:e.clock,sort:e.sort?.by,order:e.sort?.ascending&&"ascending",search:e.search,focus:e.focus,group:e.byClass&&"class",fold:e.fold&&"1",open:_e(e.expansion),searchOpen:_e(e.searchExpansion),classOpen:_e(e.classExpansion),selected:e.selected},r=(t.slice(1)||"modtime").split("&").filter(n=>!n.startsWith(Ie)),s=Object.entries(o).flatMap(([n,i])=>i?[new URLSearchParams({[Ie+n]:i}).toString().replaceAll("+","%20")]:[]);return`#${[...r,...s].join("&")}`}var Fo=300,Rt=-1/0;function Pt(){let{body:t}=parent.document,e=()=>{document.documentElement.classList.toggle("dark",t.classList.contains("dark-mode"))};new MutationObserver(e).observe(t,{attributeFilter:["class"]}),e()}function Mt(){let[t,e]=M(0),o=Le(()=>e(r=>r+1),[]);return N(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[t,o]}function Ot(){let[t,e]=M(()=>De(parent.location.hash));return N(()=>{let o=()=>ee()&&e(De(parent.location.hash));return parent.addEventListener("hashchange",o),()=>parent.removeEventListener("hashchange",o)},[]),N(()=>{let r=setTimeout(()=>{if(!ee())return;let{history:s,location:n}=parent,i=Et(n.hash,t);s.replaceState(s.state,"",n.pathname+n.search+i),Rt=performance.now()},Rt+Fo-performance.now());return()=>clearTimeout(r)},[t]),[t,Le(o=>e(r=>({...r,...o})),[])]}function ee(){return/^#?(modtime)?(&|$)/.test(parent.location.hash)}function Ft(t){N(()=>{let e=o=>{o.target.matches("body, [role=tab]")&&ee()&&t(o)};return window.addEventListener("keydown",t),parent!==window&&parent.addEventListener("keydown",e),()=>{window.removeEventListener("keydown",t),parent.removeEventListener("keydown",e)}},[t])}var Lt=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --outside: #a3abb7;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --outside: #858b94;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.outside,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var At=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
.button:hover:enabled {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
}
.link:hover {
  text-decoration: underline;
}
.divider {
  height: 18px;
  margin: 0 6px;
  border-left: 1px solid var(--line);
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}
#step-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  accent-color: var(--accent);
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 100px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}

progress {
  width: 160px;
  height: 6px;
  overflow: hidden;
  border: 0;
  border-radius: 3px;
  appearance: none;
  background: var(--line);
}
.loading progress {
  width: 320px;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--forward);
  transition: width 400ms linear;
}
progress::-moz-progress-bar {
  background: var(--forward);
}
`;var Ut=`.grid {
  --time-width: minmax(116px, 0.3fr);
  --forward-width: var(--time-width);
  --backward-width: var(--time-width);
  --recompute-width: var(--time-width);
  --communication-width: var(--time-width);
  --total-width: 84px;
  --self-width: var(--time-width);
  --share-width: minmax(120px, 0.42fr);
  --calls-width: 56px;
  --parameters-width: 76px;
  --indent: 16px;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: minmax(240px, 1fr) var(--columns);
  padding-right: 12px;
  background: var(--background);
}
/* Names stay in sight when a narrow window scrolls sideways. */
.row .cell.name {
  position: sticky;
  left: 0;
  z-index: 1;
  border-left: 12px solid transparent;
  background: inherit;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] .name {
  border-image: linear-gradient(to right, var(--accent) 3px, transparent 0) 0 0 0 12 / 0 0 0 12px;
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 2;
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 3;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  padding-right: 16px;
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.reason,
.never-ran {
  color: var(--muted);
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell.parameters .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(to right, transparent 12px, var(--line) 0 13px, transparent 0) 0 0 /
    var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
[aria-expanded] .label {
  font-weight: 500;
}
.class-name {
  flex-shrink: 1000;
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count {
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
[role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.name [role="tooltip"],
.share [role="tooltip"] {
  right: auto;
  left: 0;
}
button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

@media (width < 1000px) {
  .grid {
    --time-width: minmax(76px, 0.1fr);
    --communication-width: 108px;
    --share-width: 96px;
  }
  .fill,
  .cell .phase-bar {
    display: none;
  }
  .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
`;var $t=`.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.top-bar {
  gap: 8px 20px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.warning {
  color: var(--danger);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(280px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 14px 20px 6px;
}
.step-summary h1 {
  font-size: 26px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 16px;
}
.step-summary small {
  display: block;
  color: var(--muted);
  font-size: 13px;
  font-weight: 400;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 12px;
  margin-top: 8px;
  border-radius: 4px;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.legend li::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.notes {
  gap: 2px 24px;
  padding-block: 6px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice h1 {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice .button {
  margin-right: 8px;
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  justify-items: center;
  animation: appear 0s 250ms backwards;
}
.loading h1 {
  font: inherit;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
`;var Ho=Symbol.for("pv"),Io=0;function a(t,e,o,r,s,n){e||(e={});var i,l,p=e;if("ref"in p&&typeof t!="function")for(l in p={},e)l=="ref"?i=e[l]:p[l]=e[l];var d={type:t,props:p,key:o,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ho,__v:--Io,__i:-1,__u:0};return(s||n)&&(d.__source=s,d.__self=n),y.vnode&&y.vnode(d),d}var Do={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",close:"M4 4l8 8M12 4l-8 8"};function P({name:t}){return a("svg",{class:`icon icon-${t}`,viewBox:"0 0 16 16","aria-hidden":"true",children:a("path",{d:Do[t]})})}function k({label:t,icon:e,shortcut:o,isPressed:r,disabled:s,onClick:n}){return a("button",{type:"button",class:"button",title:o&&`${t} (${o})`,"aria-pressed":r,disabled:s,onClick:n,children:[e&&a(P,{name:e}),t]})}var Bo=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6}),Vo=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12});function X(t){return t?Bt(t,Bo):{number:"0",unit:""}}function Ht(t){return t<1e3?{number:String(t),unit:""}:Bt(t,Vo)}function It(t){return t>0&&t<.01?"<0.01":t.toLocaleString("en",{maximumFractionDigits:2})}function Dt(t,e){let o=e?100*t/e:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function be(t,e,o=`${e}s`){return`${t.toLocaleString("en")} ${t===1?e:o}`}function Be(t){let e=new Set(t),o=t.filter(r=>!e.has(r+1));return t.filter(r=>!e.has(r-1)).map((r,s)=>r===o[s]?r:`${r}-${o[s]}`).join(",")}function w(t){return t.replace(/[\p{Cc}\p{Bidi_Control}]/gu,e=>e<" "?JSON.stringify(e).slice(1,-1):`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`)}function Bt(t,e){let[o,r]=e.find(([,n])=>t/n<999.5)??e.at(-1),s=t/r;return{number:s.toFixed(s<9.995?2:s<99.95?1:0),unit:o}}var zo=`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler("./result")):
    model(inputs).sum().backward()`;function Ve({fraction:t}){return a("progress",{"aria-label":"Reading the trace",value:t??0})}function xe({progress:t}){if(t===void 0)return a("div",{class:"notice loading",children:a("h1",{children:"Loading\u2026"})});let e=t===null?"Waiting for other traces to be read\u2026":t<1?`Reading the trace\u2026 ${Math.floor(100*t)}%`:"Adding up the times\u2026";return a("div",{class:"notice loading",children:[a(Ve,{fraction:t}),a("h1",{children:e})]})}function te({title:t,message:e,children:o}){return a("div",{class:"notice",role:"alert",children:[a("h1",{children:t}),a("p",{class:"cause",children:w(e)}),a("div",{children:o})]})}function Vt({folders:t}){return a("div",{class:"notice",children:[a("h1",{children:"No traces yet"}),a("p",{children:["There are none in ",a("code",{children:w(t.join(", "))}),". These three lines record one:"]}),a("pre",{children:zo}),a("p",{children:["Point the handler at that folder, and the trace will appear here. To see an example first, run ",a("code",{children:"modtime demo"}),"."]})]})}function zt(t){return jt("recordings",{},t,()=>{})}function Wt(t,e,o,r){return jt("tree",{recording:t,steps:e,wait:"0.4"},o,r)}async function jt(t,e,o,r){for(;;){let s=await fetch(`${t}?${new URLSearchParams(e)}`,{signal:o}).catch(()=>{throw new Error("TensorBoard does not answer. Is it still running?")});if(!s.ok){let i=await s.json().catch(()=>({}));throw new Error(i.error??`TensorBoard answered with status ${s.status}.`)}let n=await s.json();if(s.status!==202)return n;r(n.progress)}}function ye(t,e){let[o,r]=M({isLoading:!0});return N(()=>{let s=new AbortController,n=i=>{s.signal.aborted||r(({data:l})=>({data:l,...i}))};return n({isLoading:!0}),t(s.signal,i=>n({isLoading:!0,progress:i})).then(i=>n({isLoading:!1,data:i}),i=>n({isLoading:!1,error:i.message})),()=>s.abort()},e),o}var Wo=5e3,jo=12e4,qo=50;function qt(){let[t,e]=Mt(),{data:o,error:r,isLoading:s}=ye(zt,[t]),n=H(0);return N(()=>{if(s)return void(n.current=performance.now());let i=qo*(performance.now()-n.current),p=setInterval(()=>!document.hidden&&ee()&&e(),Math.min(Math.max(i,Wo),jo));return()=>clearInterval(p)},[s]),{listing:o,error:r,reload:e}}function Gt({clock:t,hasDevice:e,onChoose:o}){return a("div",{class:"switch",role:"group","aria-label":"Clock",children:[a("button",{type:"button","aria-pressed":t==="device",disabled:!e,title:e?"Time of the GPU's kernels, copies and sets (d)":"device time not recorded: add ProfilerActivity.CUDA",onClick:()=>o("device"),children:"Device"}),a("button",{type:"button","aria-pressed":t==="host",title:"Wall time on the CPU (d)",onClick:()=>o("host"),children:"Host"})]})}function Kt(t,e,o){let r=new Map,s=i=>+(i===e||o==="worker"&&i.cycle===e.cycle),n=(i,l)=>s(i)-s(l)||i.written_ms-l.written_ms;for(let i of t){if(o!=="run"&&i.run!==e.run||o==="cycle"&&i.worker!==e.worker)continue;let l=r.get(i[o]);(!l||n(i,l)>0)&&r.set(i[o],i)}return[...r.values()]}var Go=[["run","Run"],["worker","Worker"],["cycle","Cycle"]],Ko=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function Qt({all:t,current:e,onChoose:o}){return a(T,{children:Go.map(([r,s])=>{let n=Kt(t,e,r);return a("div",{class:"picker",children:[a("label",{for:r,children:s}),a("select",{id:r,value:e.id,onChange:i=>o(n[i.currentTarget.selectedIndex]),children:n.map(i=>a("option",{value:i.id,children:r==="cycle"?`${i.cycle} \xB7 ${Ko.format(i.written_ms)}`:w(i[r])},i.id))})]},r)})})}function Xt({all:t,shown:e,onChoose:o}){let[r,s]=M(e);N(()=>s(e),[e]);let n=H(null),i=d=>{s(d),o(Be(d))},l=d=>{let{left:u,bottom:f}=n.current.getBoundingClientRect();Object.assign(d.style,{left:`${u}px`,top:`${f+4}px`})},p=Be(r).replaceAll("-","\u2013").replaceAll(",",", ");return a("div",{class:"picker",children:[a("label",{for:"steps",children:"Steps"}),a("button",{id:"steps",ref:n,type:"button",class:"select",popovertarget:"step-list",children:r.length===t.length&&t.length>1?`All (${p})`:p}),a("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:d=>l(d.currentTarget),children:[a(k,{label:"All steps",onClick:()=>i(t)}),t.map(d=>a("div",{children:[a("label",{children:[a("input",{type:"checkbox",checked:r.includes(d),disabled:r.length===1&&r[0]===d,onChange:()=>i(t.filter(u=>r.includes(u)!==(u===d)))}),"Step ",d]}),a("button",{type:"button",class:"link","aria-label":`Only step ${d}`,onClick:()=>i([d]),children:"Only"})]},d))]})]})}function Yt({model:t}){return t.trail.length?a("nav",{class:"trail","aria-label":"Focus",children:[void 0,...t.trail].map(e=>a("button",{type:"button",class:"link","aria-current":e===t.trail.at(-1)?"location":void 0,onClick:()=>t.focus(e),children:e?w(e.label):"Everything"},e?.key??""))}):null}function A(t,e,o){return{id:t,figure:t==="share"?"total":t,title:e,definition:o}}var ze=[A("forward","Forward","Time inside the module's forward calls, children included."),A("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),A("recompute","Recompute","Forward calls that checkpointing ran again during backward."),A("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),A("total","Total","Forward, backward, recompute and communication together."),A("self","Self","The part of the total that belongs to none of the module's children."),A("share","Share of step","The total as a share of the whole step, coloured by phase."),A("calls","Calls","Forward calls per step. Recomputation does not count."),A("parameters","Params","Parameters, children included. Within a module, tied ones count once.")];function Jt(t){return ze.filter(({id:e})=>e==="recompute"||e==="communication"?!!t[e]:e==="share"||e==="total"||t[e]!==null)}var Qo=[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the row's subtree"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["r"],"Fold repeated blocks"],[["d"],"Switch between device and host"],[["x"],"Export CSV"],[["?"],"Show this help"]];function Zt({dialog:t}){return a("dialog",{ref:t,"aria-label":"Help",closedby:"any",children:[a("form",{method:"dialog",children:a("button",{class:"button","aria-label":"Close",children:a(P,{name:"close"})})}),a("section",{children:[a("h2",{children:"Keys"}),a("dl",{children:Qo.map(([e,o])=>a("div",{children:[a("dt",{children:e.map(r=>a("kbd",{children:r},r))}),a("dd",{children:o})]},o))})]}),a("section",{children:[a("h2",{children:"Columns"}),a("p",{children:"Each is a mean per step. Device time is the summed duration of kernels, copies and sets. Host time is wall time on the CPU."}),a("dl",{children:ze.map(({title:e,definition:o})=>a("div",{children:[a("dt",{children:e}),a("dd",{children:o})]},e))})]})]})}function eo({notes:t}){return t.length?a("ul",{class:"notes","aria-label":"Notes",children:t.map(e=>a("li",{children:[a(P,{name:"info"}),w(e.message)]},e.code))}):null}function to({model:t}){let e=t.selected;if(!e)return a("div",{class:"selection-bar hint",children:"Select a row, or move with the arrow keys."});let o=!e.node.children.length;return a("div",{class:"selection-bar",children:[a("code",{children:w(e.node.path)}),a(k,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:o,onClick:()=>t.setSubtreeOpen(e,!0)}),a(k,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:o,onClick:()=>t.setSubtreeOpen(e,!1)}),a(k,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!t.canFocus(e.node),onClick:()=>t.focus(e.node)})]})}function ve(t){return O.map(e=>({label:e,colour:e,us:t[e]??0}))}function we(t){let e=[t,...t.children].find(o=>o.label==="gradient sync")?.figures.total??0;return[{label:"gradient sync",colour:"communication",us:e},{label:e?"rest outside modules":"outside modules",colour:"outside",us:t.figures.total-e}]}function ke({parts:t,wholeUs:e}){return a("span",{class:"phase-bar","aria-hidden":"true",children:t.filter(o=>o.us).map(({label:o,colour:r,us:s})=>a("span",{class:r,style:{width:`${100*s/e}%`}},o))})}function D({amount:t}){return a("span",{class:t.number==="0"?"quantity zero":"quantity",children:[t.number," ",a("span",{class:"unit",children:t.unit})]})}function oo({reply:{tree:t,environment:e},clock:o,modules:r,outside:s}){let n=fe(t,o),i=!t.notes.some(d=>d.code==="no_steps"),l=[t.steps.length>1&&`mean of ${be(t.steps.length,"step")}`,o==="device"&&w(e.devices[0]??"")],p=[...ve(r),...we(s)].filter(d=>d.us);return a("section",{class:"step-summary","aria-label":"The step",children:[a("h1",{children:[a(D,{amount:X(n)}),a("small",{children:[`${o} time ${i?"per step":"in all"}`,...l].filter(Boolean).join(" \xB7 ")})]}),a("div",{children:[a(ke,{parts:p,wholeUs:n}),a("ul",{class:"legend",children:p.map(({label:d,colour:u,us:f})=>a("li",{class:u,children:[d," ",a(D,{amount:X(f)})]},d))})]})]})}function ro({model:t,view:e,update:o,searchBox:r,onLeaveSearch:s,onExport:n,onHelp:i}){let l=p=>{["Escape","Enter","ArrowDown"].includes(p.key)&&(p.preventDefault(),p.key==="Escape"&&t.search(""),s())};return a("div",{class:"toolbar",children:[a("div",{class:"search",children:[a(P,{name:"search"}),a("input",{ref:r,type:"search","aria-label":"Search modules",placeholder:"Search by path or class",spellcheck:!1,value:e.search,onInput:p=>t.search(p.currentTarget.value),onKeyDown:l}),a("span",{role:"status",children:t.matches!==null&&be(t.matches,"match","matches")}),t.matches===null&&a("kbd",{"aria-hidden":"true",children:"/"})]}),a(k,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>t.setAllOpen(!0)}),a(k,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>t.setAllOpen(!1)}),a("span",{class:"divider"}),a(k,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:e.fold,onClick:()=>o({fold:!e.fold})}),a(k,{label:"Group by class",icon:"group",shortcut:"g",isPressed:e.byClass,onClick:()=>o({byClass:!e.byClass})}),a("span",{class:"spacer"}),a(k,{label:"Export CSV",icon:"download",shortcut:"x",onClick:n}),a(k,{label:"Help",icon:"info",shortcut:"?",onClick:i})]})}var Xo={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function no({columns:t,sort:e,onSort:o}){let r=e?.ascending?"ascending":"descending";return a("div",{role:"row",class:"row header","aria-rowindex":1,children:[Xo,...t].map(({id:s,figure:n,title:i,definition:l})=>a("div",{role:"columnheader",class:`cell ${s}`,"aria-label":i,"aria-sort":e?.by===s?r:void 0,children:[a("button",{type:"button","aria-describedby":`define-${s}`,onClick:()=>o(n),children:[e?.by===s&&a(P,{name:"arrow"}),i]}),a("span",{role:"tooltip",id:`define-${s}`,children:l})]},s))})}var B=28;function io({row:t,index:e,columns:o,scale:r,query:s,model:n}){let{node:i}=t,l=i.children.length>0,p=f=>{f.stopPropagation(),l?f.altKey||f.shiftKey?n.setSubtreeOpen(t,!t.isOpen):n.setOpen(t,!t.isOpen):n.select(t)},d=i.reasons.forward&&i.reasons.forward===i.reasons.backward,u=d?o.filter(f=>f.id==="parameters"):o;return a("div",{role:"row",id:`row-${e}`,class:`row kind-${i.kind}${d?" never-ran":""}`,style:{top:`${e*B}px`,"--depth":t.level-1},"aria-rowindex":e+2,"aria-level":t.level,"aria-posinset":t.position,"aria-setsize":t.siblings,"aria-expanded":l?t.isOpen:void 0,"aria-selected":t===n.selected,onClick:()=>n.select(t),onDblClick:p,children:[a("div",{role:"gridcell",class:"cell name",title:w(i.path),children:[a("span",{class:"twisty",onClick:p,onDblClick:f=>f.stopPropagation(),children:l&&a(P,{name:"chevron"})}),a("span",{class:"label",children:a(so,{text:i.label,query:s})}),i.className&&i.label.replace(/[_#]\d+(–\d+|, …)?$/,"")!==i.className&&a("span",{class:"class-name",children:a(so,{text:i.className,query:s})}),i.count!==void 0&&a("span",{class:"count",children:["\xD7",i.count]})]}),d&&a("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-u.length,style:{gridColumn:`span ${o.length-u.length}`},children:i.reasons.forward}),u.map(f=>a(Yo,{node:i,column:f,scale:r},f.id))]})}function Yo({node:t,column:{id:e,figure:o},scale:r}){let s=t.figures[o],n=t.reasons[e];if(n||s===null)return a("div",{role:"gridcell",class:`cell reason ${e}`,children:n??(t.kind==="outside"?"":"unknown")});let i=t.kind==="outside"?we(t):ve(t.figures),l=e==="self"?r.self:r.phase;return a("div",{role:"gridcell",class:`cell ${e}`,children:e==="calls"?It(s):e==="parameters"?a(D,{amount:Ht(s)}):e==="share"?a(T,{children:[a("span",{class:"percentage",children:Dt(s,r.step)}),a(ke,{parts:i,wholeUs:r.step})]}):a(T,{children:[a(D,{amount:X(s)}),e!=="total"&&s>0&&a("span",{class:"fill",style:{"--share":s/l}})]})})}function so({text:t,query:e}){let o=w(t),r=[e,e.split(".").at(-1)].find(i=>i&&o.toLowerCase().includes(i));if(!r)return a(T,{children:o});let s=o.toLowerCase().lastIndexOf(r),n=s+r.length;return a(T,{children:[o.slice(0,s),a("mark",{children:o.slice(s,n)}),o.slice(n)]})}var ao=12,lo=64;function co({grid:t,model:e,view:o,columns:r,stepUs:s}){let{rows:n,selectedIndex:i}=e,[l,p]=M({first:0,count:0}),d=F(()=>Zo(e.roots,s),[e.roots,s]),u=()=>{let h=Math.floor(t.current.scrollTop/B),_=Math.floor((t.current.clientHeight-lo)/B);p(m=>m.first===h&&m.count===_?m:{first:h,count:_})};de(()=>{let h=new ResizeObserver(u);return h.observe(t.current),()=>h.disconnect()},[]),de(()=>{i<0&&(t.current.scrollTop=0)},[o.search,o.focus,o.byClass]),de(()=>{let h=t.current;if(i>=0){let _=i*B,m=_+B+lo-h.clientHeight;h.scrollTop=Math.min(_,Math.max(m,h.scrollTop))}u()},[i,o.selected]);let f=Math.max(Math.min(l.first,n.length-l.count)-ao,0),g=Math.min(f+l.count+2*ao,n.length),c=Array.from({length:g-f},(h,_)=>f+_);i>=g&&c.push(i),i>=0&&i<f&&c.unshift(i);let b=h=>{if(h.target!==t.current||h.altKey||h.metaKey)return;let _=Jo(e,Math.max(l.count-1,1))[h.key];_&&(h.preventDefault(),_())};return a("div",{ref:t,role:"treegrid",class:"grid",tabIndex:0,"aria-label":"Modules","aria-rowcount":n.length+2,"aria-activedescendant":i>=0?`row-${i}`:void 0,style:{"--columns":r.map(h=>`var(--${h.id}-width)`).join(" "),"--row-height":`${B}px`},onScroll:u,onKeyDown:b,children:[a(no,{columns:r,sort:o.sort,onSort:e.sortBy}),a("div",{role:"rowgroup",class:"body",style:{height:`${n.length*B}px`},children:c.map(h=>a(io,{row:n[h],query:o.search.trim().toLowerCase(),index:h,columns:r,scale:d,model:e},n[h].node.key))}),a("div",{role:"row",class:"row footer","aria-rowindex":n.length+2,children:[a("div",{role:"gridcell",class:"cell name",children:"Whole step"}),r.map(({id:h})=>a("div",{role:"gridcell",class:`cell ${h}`,children:[h==="total"&&a(D,{amount:X(s)}),h==="share"&&a("span",{class:"percentage",children:"100.0%"})]},h))]})]})}function Jo(t,e){let{rows:o,selected:r,selectedIndex:s}=t,n=p=>t.select(o[Math.min(Math.max(p,0),o.length-1)]),i={ArrowDown:()=>n(s+1),ArrowUp:()=>n(s-1),PageDown:()=>n(s+e),PageUp:()=>n(s-e),Home:()=>n(0),End:()=>n(1/0)};if(!r)return{...i,ArrowRight:i.Home,ArrowLeft:i.Home};let l=r.node.children.length>0;return{...i,ArrowRight:()=>r.isOpen?i.ArrowDown():l&&t.setOpen(r,!0),ArrowLeft:()=>r.isOpen?t.setOpen(r,!1):t.select(r.parent)," ":()=>l&&t.setOpen(r,!r.isOpen),Enter:()=>t.canFocus(r.node)&&t.focus(r.node)}}function Zo(t,e){let o={step:e,phase:0,self:0};return K(t,({figures:r})=>{for(let s of O)o.phase=Math.max(o.phase,r[s]??0);o.self=Math.max(o.self,r.self??0)}),o}function uo(t,e,o){let s=[["kind","path","class",...G.map(n=>n==="parameters"?n:n==="calls"?"calls_per_step":`${n}_${e}_us_per_step`),"share_percent","note"].join(",")];return K(t,n=>{if(n.kind==="outside"&&n.children.length)return;let{total:i}=n.figures,l=new Set(O.flatMap(d=>n.reasons[d]??[])),p=[n.kind,n.path,n.className,...G.map(d=>n.figures[d]),i===null||!o?null:100*i/o,[...l].join("; ")];s.push(p.map(er).join(","))}),s.join(`
`)+`
`}function er(t){if(t===null)return"";if(typeof t=="number")return String(Number(t.toFixed(3)));let e=w(t).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(e)?`"${e.replaceAll('"','""')}"`:e}var We=/^(|.*\D)(\d+)$/s;function tr(t){return t.label.startsWith(`${t.className}_`)}function je(t){let e=or(),o=(s,n)=>{let[i,l]=[We.exec(s.label),We.exec(n.label)];return!i||!l||i[1]!==l[1]||l[1]&&!n.children.length||n.figures.parameters===null&&!n.children.length?!1:Number(l[2])===Number(i[2])+1&&e(s)===e(n)},r=(s,n)=>{let i=[];for(let l of s){let p=i.at(-1);p&&o(p.at(-1),l)?p.push(l):i.push([l])}return i.map(l=>{let p=l.length>1?rr(l,n):l[0];return{...p,children:r(p.children,p)}})};return r(t)}function or(){let t=new Map,e=new Map,o=r=>{if(!e.has(r)){let s=r.children.map(i=>[tr(i)?"":i.label,o(i)]),n=JSON.stringify([r.className,r.figures.parameters,s]);t.has(n)||t.set(n,t.size),e.set(r,t.get(n))}return e.get(r)};return o}function rr(t,e){let o=`${t[0].label}\u2013${We.exec(t.at(-1).label)[2]}`;return{...po(t,e?`${e.path}.${o}`:o),label:e&&/^\d/.test(o)?`${e.label}.${o}`:o}}function po(t,e){let o=t[0],r=t.every(s=>s.label===o.label);return{key:e,kind:"fold",label:r?o.label:`${o.label}, \u2026`,path:e,className:o.className,count:t.length*(o.count??1),figures:I(t),reasons:me(t),children:o.children.map((s,n)=>po(t.map(i=>i.children[n]),`${e}.${s.label}`))}}function fo(t){let e=new Map,o=new Set,r=s=>{let n=s.className??"unknown class";e.has(n)||e.set(n,{all:[],outermost:[]});let i=e.get(n),l=!o.has(n);i.all.push(s),l&&i.outermost.push(s),o.add(n),s.children.forEach(r),l&&o.delete(n)};return t.forEach(r),[...e].map(([s,{all:n,outermost:i}])=>{let{self:l,calls:p}=I(n);return{key:`class:${s}`,kind:"class",label:s,path:s,className:null,count:n.reduce((d,u)=>d+(u.count??1),0),figures:{...I(i),self:l,calls:p},reasons:me(i),children:n.map(d=>({...d,label:d.path,className:null,children:[]}))}})}function mo(t,e){let o=e.toLowerCase(),r=new Set,s=0,n=(l,p)=>l.flatMap(d=>{let u=n(d.children,!1),f=nr(d,o);return f&&(s+=1),u.length?(r.add(d.key),[f&&!p?d:{...d,children:u}]):f?[d]:[]});return{nodes:n(t,!0),ancestors:r,matches:s}}function nr(t,e){let o=t.path.toLowerCase(),r=o.lastIndexOf(e);return r>=0&&r+e.length>o.length-t.label.length?!0:t.className?.toLowerCase().includes(e)??!1}function Ce(t,e){if(!e)return t;let o=({figures:r})=>{let s=r[e.by];return s===null?Number.MAX_VALUE:e.ascending?s:-s};return t.map(r=>({...r,children:Ce(r.children,e)})).sort((r,s)=>o(r)-o(s))}function ho(t,e){return e===null?null:t?.by!==e?{by:e,ascending:!1}:t.ascending?null:{by:e,ascending:!0}}function _o(t,e,o){let r=o.search.trim(),s=Q(t,o.focus),n=s.length||!o.fold?s:Q(je(t),o.focus),i=n.length?n.slice(-1):t;o.fold&&!r&&(i=je(i)),o.byClass&&(i=fo(i));let l=new Set([$e,...o.byClass?[]:He(i)]);if(i=Ce(i,o.sort),!n.length&&e.children.length&&(i=[...i,...Ce([e],o.sort)]),!r)return{roots:i,openByDefault:l,trail:n,matches:null};let{nodes:p,ancestors:d,matches:u}=mo(i,r);return{roots:p,openByDefault:d,trail:n,matches:u}}function go(t,e,o,r){let s=F(()=>vt(t,e),[t,e]),n=F(()=>wt(t,e),[t,e]),i=F(()=>_o(s,n,o),[s,n,o.fold,o.focus,o.byClass,o.search,o.sort]),{roots:l,trail:p}=i,d=i.matches!==null?"searchExpansion":o.byClass?"classExpansion":"expansion",u=o[d],f=F(()=>Nt(l,u,i.openByDefault),[i,u]),g=f.findIndex(m=>m.node.key===o.selected),c=f[g],b=(m,x)=>r({[d]:m,...x&&{selected:x.key}});N(()=>{let m=c?[]:Q(l,o.selected).slice(0,-1);m.length&&b(he(u,m,!0))},[i]);let h=m=>m.key!==o.focus&&(m.kind==="module"||m.kind==="fold"),_=m=>r({focus:m?.key??"",search:"",expansion:m?he(o.expansion,[m],!0):o.expansion});return{...i,rows:f,selected:c,selectedIndex:g,outside:n,modelFigures:F(()=>I(s),[s]),select:m=>m&&r({selected:m.node.key}),setOpen:({node:m},x)=>b(he(u,[m],x),m),setSubtreeOpen:({node:m},x)=>b(St(u,m,x),m),setAllOpen:m=>b(Tt(m),m?void 0:Q(l,o.selected)[0]),sortBy:m=>r({sort:ho(o.sort,m)}),search:m=>r({search:m,searchExpansion:Ct}),canFocus:h,focus:_,focusOnParent:()=>_(p.at(-2))}}function bo({reply:t,clock:e,view:o,update:r}){let{tree:s}=t,n=go(s,e,o,r),i=Jt(n.modelFigures),l=fe(s,e),p=H(null),d=H(null),u=H(null),f=()=>sr(`modtime-${e}.csv`,uo(n.roots,e,l)),g=()=>u.current?.showModal(),c=()=>{p.current?.focus(),n.selected||n.select(n.rows[0])},b={"/":()=>(d.current?.focus(),d.current?.select()),"?":g,"*":()=>n.selected&&n.setSubtreeOpen(n.selected,!0),"-":()=>n.selected&&n.setSubtreeOpen(n.selected,!1),e:()=>n.setAllOpen(!0),c:()=>n.setAllOpen(!1),g:()=>r({byClass:!o.byClass}),r:()=>r({fold:!o.fold}),d:()=>s.total.device_us!==null&&r({clock:e==="host"?"device":"host"}),x:f,Escape:()=>o.search?n.search(""):n.focus(void 0),Backspace:n.focusOnParent,ArrowDown:c,ArrowUp:c,0:()=>n.sortBy(null),...Object.fromEntries(i.map((h,_)=>[_+1,()=>n.sortBy(h.figure)]))};return Ft(h=>{if(h.target.closest("input, select, dialog")||document.querySelector(":popover-open, dialog[open]")||h.defaultPrevented||h.ctrlKey||h.metaKey||h.altKey)return;let m=b[h.key];m&&(h.preventDefault(),m())}),a(T,{children:[a(oo,{reply:t,clock:e,modules:n.modelFigures,outside:n.outside}),a(eo,{notes:s.notes}),a(ro,{model:n,view:o,update:r,searchBox:d,onLeaveSearch:()=>p.current?.focus(),onExport:f,onHelp:g}),a(Yt,{model:n}),a(co,{grid:p,model:n,view:o,columns:i,stepUs:l}),a(to,{model:n}),a(Zt,{dialog:u})]})}function sr(t,e){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([e],{type:"text/csv;charset=utf-8"})),o.download=t,o.click(),URL.revokeObjectURL(o.href)}function xo({listing:t,recording:e,view:o,update:r,warning:s}){let[n,i]=M(0),{data:l,error:p,isLoading:d,progress:u}=ye(async(_,m)=>({id:e.id,reply:await Wt(e.id,o.steps,_,m)}),[e.id,e.version,o.steps,n]),f=l?.id===e.id&&!p?l.reply:void 0;N(()=>{f&&!d&&f.version!==e.version&&i(n+1)},[t]);let g=f?.tree.total.device_us!=null,c=g?o.clock??"device":"host",b=_=>r({recording:_.id,steps:""}),h=t.recordings.find(_=>_.id===t.default);return a("div",{class:"recording","aria-busy":d,children:[a("div",{class:"top-bar",children:[a(Qt,{all:t.recordings,current:e,onChoose:b}),f&&a(Xt,{all:f.steps,shown:f.tree.steps,onChoose:_=>r({steps:_})}),h&&h.written_ms>e.written_ms&&a("button",{type:"button",class:"link",onClick:()=>b(h),children:"Show newest"}),f&&u!==void 0&&a(Ve,{fraction:u}),a("span",{class:"spacer warning",role:"status",children:s&&s!==p&&w(s)}),f&&a(Gt,{clock:c,hasDevice:g,onChoose:_=>r({clock:_})})]}),f?a(bo,{reply:f,clock:c,view:o,update:r}):p?a(te,{title:"This recording cannot be shown",message:p,children:[a(k,{label:"Try again",onClick:()=>i(n+1)}),o.steps&&a(k,{label:"Show all steps",onClick:()=>r({steps:""})})]}):a(xe,{progress:u})]})}function yo(){let[t,e]=Ot(),{listing:o,error:r,reload:s}=qt(),n=r??o?.problems.join(" ");if(!o?.recordings.length)return n?a(te,{title:"The recordings cannot be listed",message:n,children:a(k,{label:"Try again",onClick:s})}):o?a(Vt,{folders:o.folders}):a(xe,{});let i=o.recordings.find(l=>l.id===(t.recording||o.default));return i?a(xo,{listing:o,recording:i,view:t,update:l=>e({recording:i.id,...l}),warning:n}):a(te,{title:"This recording is not in the log directory",message:t.recording,children:[a(k,{label:"Show newest",onClick:()=>e({recording:"",steps:""})}),a("select",{"aria-label":"Another recording",onChange:l=>e({recording:l.currentTarget.value,steps:""}),children:[a("option",{value:"",children:"Choose another\u2026"}),o.recordings.map(({id:l})=>a("option",{value:l,children:w(l)},l))]})]})}function pi(){let t=document.createElement("style");t.textContent=[Lt,At,$t,Ut].join(`
`),document.head.append(t),document.title="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),Pt(),lt(a(yo,{}),document.body.appendChild(document.createElement("main")))}export{pi as render};
